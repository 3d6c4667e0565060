"""A package's names, each imported when it is first used, so that nobody pays for the rest."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import CodeType


def import_on_first_use() -> None:
    """Make the imports under the calling package's `if TYPE_CHECKING:` happen on first use.

    Editors, mypy and freezers read those same statements, so each name is listed once.
    """
    caller = sys._getframe(1)
    namespace, code, package = caller.f_globals, caller.f_code, caller.f_globals["__name__"]

    def find(name: str) -> object:
        if home := _homes(code).get(name):
            namespace[name] = getattr(import_module(home), name)
        elif name.isidentifier() and find_spec(f"{package}.{name}"):
            import_module(f"{package}.{name}")
        else:
            raise AttributeError(f"module {package!r} has no attribute {name!r}", name=name)
        return namespace[name]

    namespace["__getattr__"] = find
    namespace["__dir__"] = lambda: sorted({*namespace, *_homes(code)})


@cache
def _homes(code: CodeType) -> dict[str, str]:
    """The module of each name in the code's `from a.b import …` statements, which it follows."""
    homes, module = {}, ""
    for name in code.co_names:
        if "." in name:
            module = name
        elif module:
            homes[name] = module
    return homes
