"""A ROS map's YAML, read alike by PyYAML and by the page's js-yaml.

Both are asked for strings alone, as they disagree on what `no` or `1e-2` means. What only one of
them takes, though ROS takes it, is tidied away first.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from vgdcore.errors import FormatError, LimitError, VgdError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.codecs.decoders import not_installed
from vgdcore.formats.maps.members import bad_field

YamlParser: TypeAlias = Callable[[str], object]

_MAX_LENGTH = 100_000
_TIDYING = (
    (re.compile(r"[^\S\n]|\x1a"), " "),
    (re.compile(r"^%YAML.*", re.MULTILINE), ""),
    (re.compile(r"(?<= )![!\w/]+(?=\s)"), ""),
    (re.compile(r"""(?<=[\]}'"])#"""), " #"),
)
_LIST = re.compile(r": +\[[^\[\]]*\]")
_DOCUMENT_MARK = re.compile(r"^---(?!\S)", re.MULTILINE)
_CONTENT = re.compile(r"^ *[^\s#]", re.MULTILINE)


def parse_with_pyyaml(text: str) -> object:
    try:
        import yaml
    except ImportError:
        raise not_installed("PyYAML") from None
    return yaml.load(text, yaml.BaseLoader)


def yaml_fields(text: str, parse_yaml: YamlParser) -> dict[str, Any]:
    if len(text) > _MAX_LENGTH:
        raise LimitError(
            "A ROS map's YAML file may have {limit:,} characters at most.", limit=_MAX_LENGTH
        )
    try:
        fields = parse_yaml(tidied(text))
    except VgdError:
        raise
    except Exception as error:  # The parser is the caller's, and so are its errors.
        raise FormatError(
            "This ROS map is not valid YAML: {cause}",
            cause=excerpt(" ".join(str(error).split()), 160),
        ) from error
    if not isinstance(fields, Mapping):
        raise bad_field("image")
    return {str(name).lower(): value for name, value in fields.items()}


def tidied(text: str) -> str:
    """The first document, without tabs, tags or a directive, and with wrapped lists indented."""
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    first = next(filter(_CONTENT.search, _DOCUMENT_MARK.split(text)), "")
    return _LIST.sub(lambda found: found[0].replace("\n", "\n        "), first)
