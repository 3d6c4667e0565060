"""The values, fills and borders of an .xlsx workbook's sheets. openpyxl is imported on use."""

from __future__ import annotations

import io
import warnings
import zipfile
from typing import Any, NamedTuple

from vgdcore.errors import FormatError, LimitError, VgdError
from vgdcore.formats.codecs.decoders import not_installed

MAX_UNPACKED_BYTES = 100_000_000
# Rows are filled up to their last cell, so a few bytes can claim thousands of cells.
MAX_WORKBOOK_CELLS = 10_000_000

# The default theme: white, black, a light and a dark colour, and six accents.
_THEME = (
    "FFFFFF",
    "000000",
    "E7E6E6",
    "44546A",
    "4472C4",
    "ED7D31",
    "A5A5A5",
    "FFC000",
    "5B9BD5",
    "70AD47",
)
_WEIGHTS = {None: 0, "thin": 2, "medium": 3, "double": 3, "thick": 3}


class Worksheet(NamedTuple):
    """By row and column, each cell's value as text and its fill as RRGGBB. Either may be "".

    `borders` has the weights of the lines above, right of, below and left of the cells with any.
    """

    values: list[list[str]]
    fills: list[list[str]]
    borders: dict[tuple[int, int], tuple[int, ...]]


def worksheets(data: bytes) -> dict[str, Worksheet]:
    """The visible sheets, by name. Formulas give their saved values, and no link is followed."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _decoded(data)
    except (MemoryError, VgdError):
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl raise many kinds.
        raise FormatError("This workbook or ZIP archive is cut short or damaged.") from error


def _check_archive(data: bytes) -> None:
    """zipfile never unpacks more of a member than its entry claims."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise FormatError(
                "This is a ZIP archive, such as .npz, or an office document other than an .xlsx "
                "workbook. Unpack it, or save the sheet as .xlsx or CSV."
            )
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise LimitError(
                "A workbook may unpack to {limit:,} bytes at most. Save the sheet as CSV.",
                limit=MAX_UNPACKED_BYTES,
            )
        # UTF-16 has a zero byte in each of these letters.
        if any(
            b"<!ENTITY" in archive.read(each).replace(b"\0", b"") for each in archive.infolist()
        ):
            raise FormatError("This XML defines entities, which no map or workbook does.")


def _decoded(data: bytes) -> dict[str, Worksheet]:
    try:
        import openpyxl
    except ImportError:
        raise not_installed("openpyxl") from None
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    sheets, total = {}, 0
    for source in book.worksheets:
        if source.sheet_state != "visible":
            continue
        sheet = sheets[source.title] = Worksheet([], [], {})
        # Some programs write a wrong size.
        source.reset_dimensions()
        for y, row in enumerate(source.iter_rows()):
            total += len(row) + 1
            if total > MAX_WORKBOOK_CELLS:
                raise LimitError(
                    "A workbook may have {limit:,} cells at most. Save the sheet as CSV.",
                    limit=MAX_WORKBOOK_CELLS,
                )
            sheet.values.append(["" if cell.value is None else str(cell.value) for cell in row])
            sheet.fills.append([_colour_of(cell.fill) for cell in row])
            weights = ((x, _weights_of(cell.border)) for x, cell in enumerate(row))
            sheet.borders.update(((x, y), each) for x, each in weights if any(each))
    return sheets


def _weights_of(border: Any) -> tuple[int, ...]:
    sides = (getattr(border, name, None) for name in ("top", "right", "bottom", "left"))
    return tuple(_WEIGHTS.get(getattr(side, "style", None), 1) for side in sides)


def _colour_of(fill: Any) -> str:
    if fill is None or not getattr(fill, "patternType", None):
        return ""
    from openpyxl.styles.colors import COLOR_INDEX

    colour = fill.fgColor
    if colour.type == "theme":
        written = _THEME[colour.theme % len(_THEME)]
    elif colour.type == "indexed":
        written = COLOR_INDEX[colour.indexed] if colour.indexed < len(COLOR_INDEX) else "000000"
    else:
        written = colour.rgb if colour.type == "rgb" else "000000"
    # A tint moves a colour that share of the way to white, or if negative, to black.
    target = 255 if colour.tint > 0 else 0
    channels = bytes.fromhex(written[-6:])
    return (
        bytes(round(each + (target - each) * abs(colour.tint)) for each in channels).hex().upper()
    )
