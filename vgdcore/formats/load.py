"""Opening a maze from a file, or from its text, bytes or pixels."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from vgdcore.errors import FormatError, OptionError
from vgdcore.formats.characters import excerpt, with_plain_line_ends
from vgdcore.formats.companions import Companion, among, beside
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.maze import Maze
from vgdcore.messages.jobs import Job, Pausable, finish

if TYPE_CHECKING:
    from vgdcore.formats.codecs.pixels import Picture
    from vgdcore.formats.maps.ros_yaml import YamlParser

Data: TypeAlias = "str | bytes | Picture"
Files: TypeAlias = Mapping[str, "bytes | Picture"]

# A file of these alone is no other format, and need not wait for every signature to be compiled.
_IN_NO_SIGNATURE = b"#.*%@+-|,01ABEGSX \r\n"


def load(path: str | os.PathLike[str], **options: Any) -> Maze:
    """Open a maze file. The options are those of ReadOptions.

    >>> lost = vgd.save(vgd.loads("S.#\\n..E"), "level.txt")
    >>> vgd.load("level.txt").goal
    (2, 1)
    """
    return read_file(path, checked_options(options)).maze


def read_file(path: str | os.PathLike[str], options: ReadOptions | None = None) -> Reading:
    """Like `load`, with how it was read. `files` lists this file and those that it refers to."""
    return read_bytes_of(path, bytes_of(path), options or ReadOptions())


def bytes_of(path: str | os.PathLike[str]) -> bytes:
    file = Path(path)
    try:
        if file.is_dir():
            raise is_a_folder(os.fspath(path))
        return file.read_bytes()
    except OSError as error:
        raise FormatError(
            "Can't open “{name}”: {cause}.", name=os.fspath(path), cause=error.strerror
        ) from error


def read_bytes_of(path: str | os.PathLike[str], data: bytes, options: ReadOptions) -> Reading:
    """The maze in a file whose bytes are at hand. Those that it refers to are beside it."""
    opened = [file := Path(path)]
    job = _read(data, options, file.name, beside(file.parent, opened), None)
    return replace(finish(job), files=tuple(opened))


def is_a_folder(name: str) -> FormatError:
    return FormatError("“{name}” is a folder. Choose a file in it.", name=name)


def loads(
    data: Data,
    *,
    name: str = "",
    files: Files | None = None,
    parse_yaml: YamlParser | None = None,
    **options: Any,
) -> Maze:
    """The maze in a file's text or bytes. See `read`; the options are those of ReadOptions.

    >>> print(vgd.loads("1,0,1\\n1,1,1", walls="0").grid)
    .#.
    ...
    """
    return read(data, checked_options(options), name=name, files=files, parse_yaml=parse_yaml).maze


@Pausable
def read(
    data: Data,
    options: ReadOptions | None = None,
    *,
    name: str = "",
    files: Files | None = None,
    parse_yaml: YamlParser | None = None,
) -> Job[Reading]:
    """The maze in a file's text, bytes or decoded picture, and how it was read.

    `files` holds the files that it refers to, by name. Without Pillow, pass a Picture for whatever
    `needs_decoding`; without PyYAML, pass `parse_yaml`. `name` only helps to explain a broken file.

    >>> vgd.read("S.#\\n..E").maze.start
    (0, 0)
    """
    companion = among(files or {})
    return (yield from _read(data, options or ReadOptions(), name, companion, parse_yaml))


def checked_options(values: dict[str, Any], others: Iterable[str] = ()) -> ReadOptions:
    """The options, or an error that lists their names after the `others` that the caller takes."""
    names = [field.name for field in fields(ReadOptions)]
    if unknown := sorted(values.keys() - names):
        raise OptionError(
            "Unknown option “{name}”. Choose from: {names}.",
            name=excerpt(unknown[0]),
            names=", ".join([*others, *names]),
        )
    return ReadOptions(**values)


def _read(
    data: Data, options: ReadOptions, name: str, companion: Companion, parse_yaml: YamlParser | None
) -> Job[Reading]:
    # The page starts without these.
    from vgdcore.formats.decide import decide

    if isinstance(data, bytes) and data.strip() and not data.translate(None, _IN_NO_SIGNATURE):
        text = with_plain_line_ends(data.decode())
        return decide(lambda tried: _read_typed(text, tried), options)
    from vgdcore.formats.recognition import read_any

    return decide(lambda tried: read_any(data, tried, name, companion, parse_yaml), options)


def _read_typed(text: str, options: ReadOptions) -> Job[Reading]:
    from vgdcore.formats.text.plain import read_plain

    yield from ()
    return read_plain(text, options)
