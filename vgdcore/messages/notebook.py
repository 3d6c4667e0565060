"""How a notebook gets the picture of something that knows nothing of drawing."""

from __future__ import annotations

from importlib import import_module


class Drawable:
    """A base for all that `vgdcore.show` takes."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        # By its public name, as drawing is many layers up.
        picture: str = import_module("vgdcore").show(self)._repr_svg_()
        return picture
