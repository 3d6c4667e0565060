"""A rectangle of pixels."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.grid import Cell


class PixelBox(NamedTuple):
    """`right` and `bottom` are one past its last pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of_pixel(cls, pixel: Cell) -> PixelBox:
        return cls(*pixel, pixel[0] + 1, pixel[1] + 1)

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)

    @property
    def sides(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self) -> Cell:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by: int) -> PixelBox:
        return PixelBox(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, across: int, down: int) -> PixelBox:
        return PixelBox(
            self.left + across, self.top + down, self.right + across, self.bottom + down
        )

    def within(self, other: PixelBox) -> PixelBox:
        return PixelBox(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def borders(self) -> list[PixelBox]:
        """Its first and last row and column."""
        return [
            self._replace(bottom=self.top + 1),
            self._replace(right=self.left + 1),
            self._replace(left=self.right - 1),
            self._replace(top=self.bottom - 1),
        ]

    def joined(self, other: PixelBox) -> PixelBox:
        return PixelBox(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def distance(self, other: PixelBox) -> int:
        """The widest strip that fits between the two, which is negative if they overlap."""
        across = max(self.left - other.right, other.left - self.right)
        return max(across, self.top - other.bottom, other.top - self.bottom)

    def surrounds(self, other: PixelBox) -> bool:
        return self.joined(other.grown(1)) == self
