"""Everything that bad input raises."""

from __future__ import annotations

from typing import Any, TypeVar

from vgdcore.messages import Message

_Error = TypeVar("_Error", bound="VgdError")


class VgdError(ValueError):
    """Bad input. `message` is the same text as `str(error)`, in a form that can be translated."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(self.message)

    @classmethod
    def saying(cls: type[_Error], message: Message) -> _Error:
        """The error whose text is a finished message."""
        template = message.template
        return cls(template, **message.values)

    def __reduce__(self) -> tuple[Any, ...]:
        # Bypasses __init__, which would read the finished text as a template.
        return type(self).__new__, (type(self), *self.args), {**vars(self), "args": self.args}


class NumberError(VgdError):
    """Text or parts that are not a composite number."""


class GridError(VgdError):
    """Rows or a size that make no grid."""


class EndpointError(VgdError):
    """A start or goal that is missing, on a wall or outside the grid."""


class OptionError(VgdError):
    """An unknown name, such as a rule or an algorithm, or a setting out of range."""


class LimitError(VgdError):
    """Input past a stated limit."""


class WrongPathError(VgdError):
    """A search of ours gave a path that is illegal, or not as long as it said."""


class FormatError(VgdError):
    """A malformed file. `line` counts from 1, and is None when no one line is at fault."""

    def __init__(self, template: str, /, *, line: int | None = None, **values: object) -> None:
        if line is None:
            super().__init__(template, **values)
        else:
            super().__init__("Line {line}: {cause}", line=line, cause=Message(template, **values))
        self.line = line
