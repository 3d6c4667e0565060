"""Which of a program's variables belong to one of its grids, where it has several cases."""

from __future__ import annotations

from collections.abc import Callable

from vgdcore.formats.text.alphabets import words_of
from vgdcore.formats.text.code.literals import GridLiteral
from vgdcore.formats.text.code.outline import Binding, Outline
from vgdcore.formats.text.embedded.several import GRID_NAME


class Ownership:
    """`others` are the program's other grids, copies of this one included."""

    def __init__(self, grid: GridLiteral, others: list[GridLiteral], program: Outline) -> None:
        self.program, self.name, self.line = program, grid.name, grid.rows[0].number
        self.other_names = {each.name for each in others} - {grid.name}
        self._has_a_namesake = any(each.name == grid.name for each in others)
        self._words = set(words_of(grid.name))
        self._tags = _tags_of(grid.name)
        self._other_tags = set().union(*map(_tags_of, self.other_names)) - self._tags
        self._home = program.function_at(self.line)
        lines = [each.rows[0].number for each in others]
        self._other_homes = set(map(program.function_at, lines)) - {self._home, None}
        self._neighbours = [at for at in lines if program.function_at(at) == self._home]
        self._calls, self._other_calls = (
            {each.call for each in program.assignments if each.value in names} - {None}
            for names in ({grid.name}, self.other_names)
        )

    def plain_name(self, name: str) -> str:
        """The name without what ties it to this grid: `start` for `START_EASY`."""
        return "_".join([word for word in words_of(name) if word not in self._tags] or [name])

    def may_own(self, binding: Binding) -> bool:
        """False if it is named for another grid, passed with one, or local to one's function."""
        if binding.call in self._other_calls - self._calls:
            return False
        is_local = self.program.function_at(binding.line) in self._other_homes
        return not is_local and self._other_tags.isdisjoint(words_of(binding.name))

    def ties(self, bindings: list[Binding]) -> list[Callable[[Binding], bool]]:
        """The tests that tell this grid's among the bindings, from the surest."""
        return [self._is_passed_with, self._is_named_for, self._stands_beside(bindings)]

    def _is_passed_with(self, binding: Binding) -> bool:
        return binding.call in self._calls and not self._has_a_namesake

    def _is_named_for(self, binding: Binding) -> bool:
        return not (self._tags or self._words).isdisjoint(words_of(binding.name))

    def _stands_beside(self, bindings: list[Binding]) -> Callable[[Binding], bool]:
        """Each case has its ends below its grid, unless the first has them above."""
        local = [e.line for e in bindings if self.program.function_at(e.line) == self._home]
        above = max((at for at in self._neighbours if at < self.line), default=0)
        below = min((at for at in self._neighbours if at > self.line), default=None)
        if not self._neighbours:
            lines = set(local)
        elif min(local, default=0) < min(self.line, *self._neighbours):
            lines = {at for at in local if above < at <= self.line}
        else:
            lines = {at for at in local if self.line <= at < (below or at + 1)}
        return lambda binding: binding.line in lines


def _tags_of(name: str) -> set[str]:
    """What tells a grid's name from those of others, as `easy` in `MAZE_EASY`."""
    words = words_of(name)
    tags = {word for word in words if not GRID_NAME.search(word)}
    return tags if len(words) > 1 else set()
