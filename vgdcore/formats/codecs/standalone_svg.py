"""An SVG made ready for a renderer: of a known size, and with nothing that refers elsewhere."""

from __future__ import annotations

import re
from math import ceil
from xml.etree import ElementTree
from xml.parsers import expat

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.options import check_size

_NAMESPACE = "http://www.w3.org/2000/svg"
_MOST_BYTES = 20_000_000
_MOST_ELEMENTS = 400_000
_DEEPEST = 200
# Outside these sizes lines would merge, or pixels be wasted, so a drawing is scaled.
_OWN_SIZES = (128, 3000)
_SCALED_SIZE = 1200
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 37.795, "mm": 3.7795}
_NUMBER = r"[+-]?(?:\d{1,9}\.?\d*|\.\d+)(?:[eE][+-]?\d)?"
# Text depends on the machine's fonts, and a filter can take minutes. Neither draws a wall.
_LEFT_OUT = ("script", "foreignObject", "text", "filter", "animate", "animateTransform", "set")
_OWN_LINK = re.compile(r"\s*(?:#|data:image/(?:png|jpe?g|gif|webp);)")
_STROKE_WIDTH = re.compile(r'stroke-width\s*[:=]"?([^;"}]*)')
_SCALED_WITHIN = re.compile(r"scale|matrix|<svg|<symbol|<pattern")
_OUTSIDE_STYLE = re.compile(r"@import[^;]*;?|url\((?!\s*['\"]?#)[^)]*\)?|filter\s*:[^;}]*", re.I)


def standalone_svg(data: bytes, max_cells: int) -> tuple[bytes, int, int]:
    """The SVG that resvg or a browser should render, and its width and height in pixels."""
    root = _parsed(data)
    _check_copies(root)
    width, height = _own_size(root)
    root.set("viewBox", root.get("viewBox", f"0 0 {width} {height}"))
    longest = max(width, height)
    scale = 1 if _OWN_SIZES[0] <= longest <= _OWN_SIZES[1] else _SCALED_SIZE / longest
    across, down = (ceil(round(side * scale, 2)) for side in (width, height))
    check_size(across, down, max_cells)
    root.attrib.update(width=str(across), height=str(down), xmlns=_NAMESPACE)
    if _is_bold(root, across, down):
        # Each renderer smooths edges in its own way, but they agree on whole pixels.
        root.set("shape-rendering", "crispEdges")
    return ElementTree.tostring(root), across, down


def _is_bold(root: ElementTree.Element, across: int, down: int) -> bool:
    """Whether every line is known to be a pixel wide or more, so that none needs smoothing."""
    text, box = ElementTree.tostring(root, "unicode"), _view_box(root)
    has_outlines = "stroke" not in text and re.search("<path|<polygon", text)
    if not box or has_outlines or _SCALED_WITHIN.search(text, 1):
        return False
    sides = [each.get(side, "") for each in root.iter("rect") for side in ("width", "height")]
    widths = ["1", *_STROKE_WIDTH.findall(text), *(side for side in sides if side != "100%")]
    return min(map(_pixels, widths)) * min(across / box[0], down / box[1]) >= 1


def _parsed(data: bytes) -> ElementTree.Element:
    if len(data) > _MOST_BYTES:
        raise _too_intricate()
    builder, parser = ElementTree.TreeBuilder(), expat.ParserCreate()
    kept: list[bool] = [True]

    def start(tag: str, attributes: dict[str, str]) -> None:
        name = tag.removeprefix("svg:")
        kept.append(kept[-1] and ":" not in name and name not in _LEFT_OUT)
        if len(kept) > _DEEPEST:
            raise _too_intricate()
        if kept[-1]:
            builder.start(name, _own_attributes(attributes))

    def end(tag: str) -> None:
        if kept.pop():
            element = builder.end(tag.removeprefix("svg:"))
            element.text = _OUTSIDE_STYLE.sub("", element.text or "")

    def entity(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces so. Entities within entities grow without bound.
        if value is None or "&" in value or len(value) > _DEEPEST:
            raise _too_intricate()

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise FormatError("This SVG is cut short or damaged.") from error
    return builder.close()


def _own_attributes(attributes: dict[str, str]) -> dict[str, str]:
    own = {
        name: _OUTSIDE_STYLE.sub("", value)
        for name, value in attributes.items()
        if ":" not in name and name not in ("href", "xmlns", "filter")
    }
    for name, value in attributes.items():
        if name.rpartition(":")[2] == "href" and _OWN_LINK.match(value):
            own["href"] = value
    return own


def _check_copies(root: ElementTree.Element) -> None:
    """Refuse a drawing with too many elements, counting each copy that `use` makes."""
    named = {f"#{element.get('id')}": element for element in root.iter()}
    waiting = [root]
    for _ in range(_MOST_ELEMENTS):
        if not waiting:
            return
        element = waiting.pop()
        waiting += element
        if (link := element.get("href", "")) in named:
            waiting.append(named[link])
    raise _too_intricate()


def _own_size(root: ElementTree.Element) -> tuple[float, float]:
    width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    if box := _view_box(root):
        width = width or (height * box[0] / box[1] if height else box[0])
        height = height or width * box[1] / box[0]
    if min(width, height) <= 0:
        raise FormatError("This SVG has no size. Give it a width and a height, or a viewBox.")
    return width, height


def _view_box(root: ElementTree.Element) -> list[float]:
    """Its width and height, or nothing if it has none."""
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    return box[2:] if len(box) == 4 and min(box[2:]) > 0 else []


def _pixels(length: str) -> float:
    """0 if the length is missing, or relative to a page."""
    match = re.fullmatch(rf"({_NUMBER}) ?([a-z]*)", length.strip())
    return float(match[1]) * _PIXELS_PER_UNIT.get(match[2], 0) if match else 0


def _too_intricate() -> LimitError:
    return LimitError("This SVG is too large or too deeply nested to draw. Save it as PNG.")
