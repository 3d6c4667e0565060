"""How a notebook gets the picture of something that knows nothing of drawing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar


class Drawable:
    """A base for all that `vgdcore.show` takes. The package supplies `show`, from the top layer."""

    __slots__ = ()
    show_in_notebook: ClassVar[Callable[[Any], str]]

    def _repr_svg_(self) -> str:
        return Drawable.show_in_notebook(self)
