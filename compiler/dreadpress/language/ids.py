"""The parts of an id: `pack/stem` names an item, and `pack/stem#section.entry` a part of one."""


def pack_of(item_id: str) -> str:
    return item_id.partition("/")[0]


def stem_of(item_id: str) -> str:
    return item_id.partition("/")[2]


def owner_of(target: str) -> str:
    """The item that a link's target is, or is a part of."""
    return target.partition("#")[0]


def entry_of(part_id: str) -> str:
    """What an entry is called within its section."""
    return part_id.rpartition(".")[2]


def inner_id(scenario: str, name: str) -> str:
    """The id of a table that is written in a scenario, where it is known by its name alone."""
    return f"{scenario}--{name}"


def home_of(table_id: str) -> str:
    """The scenario that an id like `inner_id`'s would be written in. Empty for any other id."""
    return table_id.rpartition("--")[0]
