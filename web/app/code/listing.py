"""The text in the editor, and the file or the notebook that it stands for."""

from __future__ import annotations

import json
import re
from pathlib import PurePosixPath
from typing import NamedTuple

UNNAMED = "solver.py"
# A notebook is edited as one text, in which such a line stands before each cell of code.
CELL_HEADING = "# %% cell ([1-9][0-9]{0,3})"


class _NotebookCell(NamedTuple):
    lines_before: int
    lines: list[str]


class Listing(NamedTuple):
    """It `is_copy` of a file until it is edited, and then there is no need to keep it."""

    text: str
    name: str = UNNAMED
    is_copy: bool = False

    @property
    def file_name(self) -> str:
        """Its name, with the suffix that suits what the text now is."""
        stem = PurePosixPath(self.name).stem
        return f"{stem}.ipynb" if self._is_notebook else f"{stem}.py"

    @property
    def file_text(self) -> str:
        """What the file of that name would hold. A notebook's cells keep their numbers."""
        if not self._is_notebook:
            return self.text
        cells = [{"cell_type": "raw", "source": ""}] * max(self._cells())
        for number, cell in self._cells().items():
            cells[number - 1] = {"cell_type": "code", "source": "\n".join(cell.lines)}
        return json.dumps({"cells": cells})

    def line_of(self, file: str, number: int) -> int | None:
        """The editor's line for one that a traceback names, or None if that is another file's."""
        if not self._is_notebook:
            return number if file == self.file_name else None
        cells = {f"{self.file_name}, cell {at}": cell for at, cell in self._cells().items()}
        return cells[file].lines_before + number if file in cells else None

    def line_with(self, code: str, near: int) -> int | None:
        """Where a line has moved to as the text was edited, or None if it was itself changed."""
        lines = enumerate(self.text.split("\n"), 1)
        same = (number for number, line in lines if code and line.strip() == code)
        return min(same, key=lambda number: abs(number - near), default=None)

    @property
    def _is_notebook(self) -> bool:
        return re.search(f"^{CELL_HEADING}$", self.text, re.MULTILINE) is not None

    def _cells(self) -> dict[int, _NotebookCell]:
        """By their numbers. A heading that is out of order is only a comment."""
        cells, last = {1: _NotebookCell(0, [])}, 1
        for at, line in enumerate(self.text.split("\n"), 1):
            heading = re.fullmatch(CELL_HEADING, line)
            if heading and (int(heading[1]) > last or (last == 1 and not any(cells[1].lines))):
                last = int(heading[1])
                cells[last] = _NotebookCell(at, [])
            else:
                cells[last].lines.append(line)
        return cells


def cell_heading(number: int) -> str:
    return f"# %% cell {number}"
