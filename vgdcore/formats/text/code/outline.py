"""An outline of the code round a grid: its blocks, its functions, and what each name is given.

It is the same for every language: `=` assigns, a call binds parameters, and braces or else
indents show blocks.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from vgdcore.formats.text.code.bare_code import LONGEST_LINE, bare_code, short_lines
from vgdcore.formats.text.embedded.several import GRID_NAME
from vgdcore.formats.text.sheet import indent_of

SOLVER = re.compile("solv|search|find|busca|path|[bd]fs|a_?star|dijkstra", re.IGNORECASE)
QUEUE = r"queue|stack|frontier|\bq"
_TARGET = r"[A-Za-z_][\w.]{0,40}"
_ASSIGNMENT = re.compile(
    rf"""define {{1,9}}(\w{{1,40}}) |(?<![\w.])({_TARGET})["']?(?:\[[0-9]?\])?"""
    r"(?:: ?[\w\[\], ]{1,40}(?= = ))? {0,20}(?::?=(?![=>])|:(?![:=]))"
    # C++ constructs a place as `Point start(1, 2)`.
    r"|(?:\b[A-Z]\w{1,20}|>) (\w{1,40}) ?(?=[({] ?[0-9])"
)
_UNPACKING = re.compile(
    rf"^ {{0,40}}(?:(?:const|let|var|auto) )?[(\[]?"
    rf"((?:{_TARGET}, ?){{1,5}}{_TARGET})[)\]]? ?=(?!=)",
    re.MULTILINE,
)
_CALL = re.compile(r"(?<!\w)(def )?(\w{1,40})(?: ?= ?(?:function)?)? ?\(")
_ARROW = re.compile(r"= ?(\w{1,40}) ?=>")
_OPENS_A_BODY = re.compile(r"\)[\w ,.:\[\]<>=-]{0,40}\s{0,40}\{")
_KEYWORDS = ("if", "for", "foreach", "while", "switch", "catch")
_PUNCTUATION = re.compile(r"""["'].["']|[(\[{,;\n)\]}]""")
_PART_OF_A_TYPE = re.compile(r"<.{0,99}>|^[^<]*>|\[[^\]]{0,40}\]|\w{1,20}::|[=:].*")
_PASSES_ON = re.compile(
    r"(?:(?P<wrapper>[\w. ]{1,30})\()?(?:\w{1,40}\.)?(?P<name>\w{1,40})(?:\[\w{1,20}\])?\(?\)?"
)
_SHARES_CELLS = re.compile(r"array|copy|list|(?:^|\W)[A-Z]\w*$")
_CHANCE = re.compile(r"\brand|random|shuffle", re.IGNORECASE)
_TAKES_THE_NEXT = re.compile(
    r"\.(?:pop|poll|shift|front|(?:get|remove(?:first|last)?)\(\))|\bpop\(|dequeue|heappop"
    r"|\b(?:head|front) ?\+[+=]",
    re.IGNORECASE,
)
_LOOP = re.compile(r"while|^ *do\b")
_GROWS = re.compile(r"(?<!\w)(\w{1,40})\.(?:append|push)\(")


class Binding(NamedTuple):
    """`call` is where the call stands, if the value is an argument and the name its parameter."""

    name: str
    value: str
    line: int
    call: int | None = None


class Function(NamedTuple):
    name: str
    parameters: list[str]


class Outline:
    """`lines` are the code's, without comments and longer strings, after an empty line 0.

    Of a very long one they hold only the indent, and `statements` has the rest. `literal_lines`
    are the numbers of those that write a grid out.
    """

    def __init__(self, code: str, literal_lines: set[int]) -> None:
        self.literal_lines = literal_lines
        code = _ARROW.sub(r"= (\1) =>", bare_code(code))
        self._whole_lines = ["", *code.split("\n")]
        self.lines = short_lines(self._whole_lines)
        self.text = "\n".join(self.lines)
        self.words = Counter(re.findall(r"\w+", code))
        self.functions: dict[int, Function] = {}
        self.calls: list[tuple[str, list[str], int]] = []
        self._line_ends = [end.start() for end in re.finditer("\n", self.text)]
        self._find_calls()
        self.function_names = {each.name for each in self.functions.values()}
        self.class_names = set(re.findall(r"\bclass (\w{1,40})", self.text))

    def line_at(self, place: int) -> int:
        return bisect_left(self._line_ends, place)

    def statements(self) -> Iterator[tuple[int, str]]:
        """Each line with its number, and a very long one in the parts between its semicolons."""
        for at, line in enumerate(self._whole_lines):
            for part in line.split(";") if len(line) > LONGEST_LINE else [line]:
                yield at, part

    def _find_calls(self) -> None:
        for call in _CALL.finditer(self.text):
            if call[2] in _KEYWORDS:
                continue
            items, end = items_at(self.text, call.end())
            if call[1] or _OPENS_A_BODY.match(self.text, end):
                self.functions[self.line_at(call.start())] = Function(call[2], _parameters(items))
            else:
                self.calls.append((call[2], items, call.start()))

    @cached_property
    def assignments(self) -> list[Binding]:
        return [
            each._replace(name=re.sub(r"^(?:self|this)\.", "", each.name.strip()))
            for each in (*self._assigned(), *self._arguments())
            if each.value
        ]

    def _assigned(self) -> Iterator[Binding]:
        unpacked = set()
        for found in _UNPACKING.finditer(self.text):
            unpacked.add(found.end())
            names, (values, _) = found[1].split(","), items_at(self.text, found.end(), ";\n")
            if len(values) != len(names):
                values = [f"{values[0]}[{at}]" for at in range(len(names))]
            line = self.line_at(found.end())
            yield from (Binding(*each, line) for each in zip(names, values, strict=True))
        for found in _ASSIGNMENT.finditer(self.text):
            if found.end() not in unpacked:
                values, _ = items_at(self.text, found.end(), ";\n")
                is_bare_pair = len(values) == 2 and values[1].isdecimal()
                value = f"({', '.join(values)})" if is_bare_pair else values[0]
                yield Binding(found[1] or found[2] or found[3], value, self.line_at(found.end()))

    def _arguments(self) -> Iterator[Binding]:
        parameters = dict(self.functions.values())
        for line, function in self.functions.items():
            owner = re.match(r"class (\w+)", self.lines[self._parents[line] or 0])
            if owner and function.name in ("__init__", "constructor"):
                parameters[owner[1]] = function.parameters
        for name, arguments, at in self.calls:
            for parameter, argument in zip(parameters.get(name, ()), arguments, strict=False):
                if "=" not in argument:
                    yield Binding(parameter, argument, self.line_at(at), at)

    @cached_property
    def values(self) -> dict[str, set[str]]:
        """All that each name is given."""
        values = defaultdict(set)
        for name, value, *_ in self.assignments:
            if value != name:
                values[name].add(value)
        return dict(values)

    def constant(self, written: str) -> str:
        """What a name stands for if it is given only one thing, and otherwise the text itself."""
        values = self.values.get(written.rpartition(".")[2], ())
        return min(values) if len(values) == 1 else written

    def names_for(self, name: str) -> set[str]:
        """The name, and those that its value is passed on to, as it is, copied or wrapped."""
        passed_to = defaultdict(set)
        for target, value, *_ in self.assignments:
            if (source := _PASSES_ON.fullmatch(value)) and _is_passed_on(source["wrapper"], target):
                passed_to[source["name"]].add(target.rpartition(".")[2])
        names, fresh = set(), {name}
        while fresh:
            names |= fresh
            fresh = {target for each in fresh for target in passed_to[each]} - names
        return names

    @cached_property
    def _parents(self) -> list[int | None]:
        parents: list[int | None] = []
        above: list[tuple[tuple[int, int], int]] = []
        braces = 0
        for at, (line, whole) in enumerate(zip(self.lines, self._whole_lines, strict=True)):
            depth = braces - int(line.lstrip().startswith("}")), indent_of(line)
            braces += whole.count("{") - whole.count("}")
            is_code = bool(line.strip(" {"))
            while is_code and above and above[-1][0] >= depth:
                above.pop()
            parents.append(above[-1][1] if above else None)
            if is_code:
                above.append((depth, at))
        return parents

    def blocks_round(self, line: int) -> list[int]:
        """The first lines of the blocks that hold the line, from the innermost."""
        blocks = []
        at = self._parents[line] if line < len(self.lines) else None
        while at is not None:
            blocks.append(at)
            at = self._parents[at]
        return blocks

    def function_at(self, line: int) -> int | None:
        """The first line of the innermost function that holds the line."""
        return next((at for at in (line, *self.blocks_round(line)) if at in self.functions), None)

    @cached_property
    def searches(self) -> set[int]:
        """The first lines of functions that call themselves, and of loops that work off a queue."""
        found: set[int] = set()
        for at, line in enumerate(self.lines):
            if _TAKES_THE_NEXT.search(line):
                found.update(self._loops_round(at, _LOOP)[:1])
            elif grows := _GROWS.search(line):
                found.update(self._loops_round(at, re.compile(rf" (?:in|of) {grows[1]}[:)]")))
            function = self.function_at(at) if "(" in line else None
            called = (call[2] for call in _CALL.finditer(line))
            if function is not None and function != at and self.functions[function].name in called:
                found.add(function)
        return found - self.drawing_lots

    def _loops_round(self, line: int, head: re.Pattern[str]) -> list[int]:
        return [at for at in self.blocks_round(line) if head.search(self.lines[at])]

    @cached_property
    def searching_functions(self) -> set[int]:
        return {at for at in map(self.function_at, self.searches) if at is not None}

    @cached_property
    def search_names(self) -> set[str]:
        return {self.functions[at].name for at in self.searching_functions}

    @cached_property
    def drawing_lots(self) -> set[int]:
        """The first lines of the blocks that use chance. Those make a maze, and solve none."""
        lines = (at for at, line in enumerate(self.lines) if _CHANCE.search(line))
        return {block for at in lines for block in self.blocks_round(at)}


def _is_passed_on(wrapper: str | None, target: str) -> bool:
    if wrapper is None or _SHARES_CELLS.search(wrapper):
        return True
    return wrapper != "len" and not SOLVER.search(wrapper) and bool(GRID_NAME.search(target))


def _parameters(items: list[str]) -> list[str]:
    """The names alone. An item that leaves a `<` open is half a type, as in `pair<int, int>`."""
    whole = (item for item in items if item != "self" and item.count("<") <= item.count(">"))
    words = (re.findall(r"\w+", _PART_OF_A_TYPE.sub(" ", item)) for item in whole)
    return [each[-1] for each in words if each]


def items_at(text: str, start: int, stops: str = "") -> tuple[list[str], int]:
    """What commas part from `start` to a closing bracket or one of `stops`, and where that is."""
    items, depth, end = [], 0, min(start + LONGEST_LINE, len(text))
    for sign in _PUNCTUATION.finditer(text, start, end):
        if sign[0] in "([{":
            depth += 1
        elif depth and sign[0] in ")]}":
            depth -= 1
        elif not depth and sign[0] == ",":
            items.append(text[start : sign.start()])
            start = sign.end()
        elif not depth and sign[0] in f")]}}{stops}":
            end = sign.start()
            break
    return [" ".join(item.split()) for item in (*items, text[start:end])], end
