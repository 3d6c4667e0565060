"""Seeded mazes, one kind a file."""

from typing import TYPE_CHECKING

from vgdcore.lazy import import_on_first_use

if TYPE_CHECKING:
    from vgdcore.generators.catalogue import GENERATORS, generate
    from vgdcore.generators.examples import EXAMPLES
    from vgdcore.generators.first_example import Example
    from vgdcore.generators.kind import MazeKind, Setting

import_on_first_use()

__all__ = ["EXAMPLES", "GENERATORS", "Example", "MazeKind", "Setting", "generate"]
