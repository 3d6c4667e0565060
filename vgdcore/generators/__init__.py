"""Seeded mazes, one kind a file."""

from vgdcore.generators.catalogue import GENERATORS, generate
from vgdcore.generators.kind import MazeKind, Setting

__all__ = ["GENERATORS", "MazeKind", "Setting", "generate"]
