"""Standard output and error that survive any terminal or pipe, and never lose text unnoticed."""

from __future__ import annotations

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

# "5 + 4sqrt2" is a spelling that Composite.parse reads back.
_IN_ASCII = {"√": "sqrt", "×": "x", "“": '"', "”": '"', "’": "'", "–": "-", "≈": "~", "…": "..."}


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_IN_ASCII.get(sign) or ascii(sign)[1:-1] for sign in signs), error.end


codecs.register_error("vgd-ascii", _spell_in_ascii)


class _Outlet(io.RawIOBase):
    """The bottom of a standard stream, which is None if closed. It drops all after a failure."""

    def __init__(self, stream: TextIO | None, is_vital: bool) -> None:
        self._raw: Any = stream and getattr(stream.buffer, "raw", stream.buffer)
        self._is_vital = is_vital
        self.failure: OSError | None = None

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return bool(self._raw and self._raw.isatty())

    def fileno(self) -> int:
        return int(self._raw.fileno()) if self._raw else super().fileno()

    def write(self, data: Any) -> int:
        try:
            return len(data) if self.failure else self._write(data)
        except OSError as error:
            # That is all that Windows says of a pipe whose reader has gone.
            is_closed_pipe = os.name == "nt" and error.errno == errno.EINVAL
            code = errno.EPIPE if is_closed_pipe else error.errno
            self.failure = OSError(code, error.strerror, "Standard output")
        if self._is_vital:
            raise self.failure
        return len(data)

    def _write(self, data: Any) -> int:
        written: int | None = self._raw.write(data) if self._raw else None
        if written is None:
            code = errno.EAGAIN if self._raw else errno.EBADF
            raise OSError(code, os.strerror(code))
        return written


@contextmanager
def _guarded(stream: TextIO | None, original: TextIO | None, is_vital: bool) -> Iterator[Any]:
    if stream is not original:  # the caller's own replacement
        yield stream
        return
    if stream:
        stream.flush()
    outlet = _Outlet(stream, is_vital)
    at_once = any(getattr(stream, name, False) for name in ("line_buffering", "write_through"))
    # Always with a buffer, which finishes a short write. Unbuffered Python drops the rest.
    with io.TextIOWrapper(
        io.BufferedWriter(outlet),
        stream.encoding if stream else "ascii",
        "vgd-ascii",
        line_buffering=at_once,
    ) as text:
        yield text
    if is_vital and outlet.failure:  # argparse, for one, swallows it
        raise outlet.failure


@contextmanager
def checked_output() -> Iterator[None]:
    """Raises an OSError unless all that is printed inside reaches standard output."""
    with _guarded(sys.stdout, sys.__stdout__, is_vital=True) as stream, redirect_stdout(stream):
        yield


@contextmanager
def unfailing_notes() -> Iterator[None]:
    """A standard error that is closed or full costs the notes, and not the answer."""
    with _guarded(sys.stderr, sys.__stderr__, is_vital=False) as stream, redirect_stderr(stream):
        yield
