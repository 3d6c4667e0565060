"""No output may land on a file that the command reads, another output, or another kind of file."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TextIO, TypeAlias

from vgdcore.cli.output.kinds import OutputKind
from vgdcore.cli.output.printing import STANDARD_OUTPUT
from vgdcore.errors import OptionError
from vgdcore.formats.atomic import check_writable, descriptor_named

# Each file to be written, and its kind. A name is None where its flag was not given.
Outputs: TypeAlias = Iterable[tuple[str | None, OutputKind]]


def check_outputs(outputs: Outputs, inputs: Mapping[str | Path, str]) -> None:
    """Refuse, before any is written, outputs that would lose a file or can't be written.

    `inputs` says what each file that was read is, such as "the maze". `-` is standard input there,
    and standard output always counts as an output.
    """
    read = {_identity(name, sys.stdin): role for name, role in inputs.items()}
    written = {_identity("-", sys.stdout), _identity("-", sys.stderr)}
    if (printed := _identity("-", sys.stdout)) and printed in read:
        raise OptionError(
            "Standard output is {role} itself. Choose another name.", role=read[printed]
        )
    for name, kind in outputs:
        if not name or name in STANDARD_OUTPUT or not (file := _identity(name, sys.stdout)):
            continue
        if file in read:
            raise OptionError(
                "“{name}” is {role} itself. Choose another name.", name=name, role=read[file]
            )
        if file in written:
            raise OptionError("“{name}” would be written twice. Choose another name.", name=name)
        written.add(file)
        if descriptor_named(name) is None:
            _check_replaceable(name, kind)


def _check_replaceable(name: str, kind: OutputKind) -> None:
    check_writable(name)
    if Path(name).exists() and not kind.may_replace(Path(name)):
        raise OptionError(
            "“{name}” exists, and is not {kind}. Choose another name, or delete it first.",
            name=name,
            kind=kind.name,
        )


def roles_of(files: Sequence[str | Path]) -> dict[str | Path, str]:
    """As `inputs`, a maze's file and then those that it refers to."""
    return {**dict.fromkeys(files, "part of the maze"), files[0]: "the maze"}


def _identity(name: str | Path, stream: TextIO | None) -> Hashable:
    """Equal for all the names and links of one file. None for a pipe or a terminal."""
    try:
        status = os.fstat(stream.fileno() if stream else -1) if name == "-" else Path(name).stat()
    except OSError:
        return _full_name(name)
    if not stat.S_ISREG(status.st_mode):
        return None
    # Some of Windows' network and virtual drives give every file the number 0.
    return (status.st_dev, status.st_ino) if status.st_ino else _full_name(name)


def _full_name(name: str | Path) -> str | None:
    return None if name == "-" else os.path.normcase(os.path.realpath(name))
