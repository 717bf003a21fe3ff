"""Keeps a grammar's parse tables, which take longer to work out than a roll does to make."""

from io import BytesIO
from pickle import Unpickler, UnpicklingError

from lark import Lark, Token

from dreadpress import cache


class _PlainData(Unpickler):
    """Lark's own cache would run any code that was put in it."""

    def find_class(self, module: str, name: str) -> type:
        if (module, name) != (Token.__module__, Token.__name__):
            raise UnpicklingError(name)
        return Token


def lalr_parser(grammar: str) -> Lark:
    if stored := cache.recall(key := cache.key_for("parser", grammar)):
        return Lark.load(_PlainData(BytesIO(stored)).load())
    parser = Lark(grammar, parser="lalr", propagate_positions=True)
    parser.save(saved := BytesIO())
    cache.keep(key, saved.getvalue())
    return parser
