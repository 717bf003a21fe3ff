"""The values in a stat block, by which the site fills tracks and inputs."""

# The types of field that can fill one.
STAT_TYPES = ("number", "dice", "option", "flag", "stat")


def stat_key(name: str) -> str:
    """A field, a stat's label or a `from`, as they are compared: `True Fear` is `true_fear`."""
    return "_".join(name.lower().replace("-", " ").split())
