"""Which of the files that arrive are for the editor, and their text there.

The grader is imported only once there is code, as it brings Python's parser with it.
"""

from __future__ import annotations

import re

import vgdcore as vgd
from app.code.listing import Listing, cell_heading
from app.opening.uploads import PASTED_TEXT, Content, is_code_file, is_notebook

# Most of a large notebook is its plots. A large script is a maze written out.
_MOST_BYTES, _MOST_CHARACTERS = 50_000_000, 500_000
_FUNCTION = re.compile(r"^[ \t]*def \w+\(", re.MULTILINE)


def listing_in(name: str, content: Content) -> Listing | None:
    """The code in a .py file, a notebook or pasted text. None if it can't be read as code."""
    if not isinstance(content, bytes) or len(content) > _MOST_BYTES:
        return None
    is_pasted = name is PASTED_TEXT
    if not (b"def " in content if is_pasted else is_code_file(name)):
        return None
    from vgdcore.grading.calling.script import code_cells, source_text

    try:
        # Pasted text is UTF-8, whatever its first line says.
        text = content.decode() if is_pasted else source_text(content)
        if is_notebook(text) if is_pasted else name.lower().endswith(".ipynb"):
            cells = code_cells(text, name).items()
            text = "\n".join(f"{cell_heading(int(at.split()[-1]))}\n{code}\n" for at, code in cells)
    except vgd.FormatError:
        return None
    if len(text) > _MOST_CHARACTERS:
        return None
    text = re.sub(r"\r\n?", "\n", text)
    return Listing(text) if is_pasted else Listing(text, name, is_copy=True)


def solver_in(name: str, content: Content) -> Listing | None:
    """The code, if it defines a pathfinder, or may do so once a slip in its Python is mended."""
    listing = listing_in(name, content)
    if not listing or not _FUNCTION.search(listing.text):
        return None
    from vgdcore.grading.calling.script import holds_solver, parsed

    file = listing.file_text, listing.file_name
    return listing if holds_solver(*file) or parsed(*file).errors else None
