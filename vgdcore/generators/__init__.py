"""Seeded mazes, one kind a file."""

from vgdcore.generators.catalogue import GENERATORS, generate
from vgdcore.generators.examples import EXAMPLES, Example
from vgdcore.generators.kind import MazeKind, Setting

__all__ = ["EXAMPLES", "GENERATORS", "Example", "MazeKind", "Setting", "generate"]
