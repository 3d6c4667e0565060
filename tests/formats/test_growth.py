"""Readers and their patterns grow linearly on long runs. Steps are counted, not seconds."""

import ast
import importlib
import re
import sys
from itertools import pairwise
from pathlib import Path

import pytest

import vgdcore as vgd
from tests.formats.backtracking import steep_run
from tests.formats.test_limits_and_fuzz import SEEDS, read_or_refuse
from tests.formats.test_maps import ldtk, level
from tests.formats.tiled_maps import CORNER, box, drawn, having, layer, things, tile

PACKAGE = Path(vgd.__file__).parent
FILES = [PACKAGE / "frame.py", *sorted((PACKAGE / "formats").rglob("[!_]*.py"))]
SCANNING = ("search", "findall", "finditer", "sub", "subn", "split")


def method_of(name):
    return "search" if name in SCANNING else name if name in ("match", "fullmatch") else None


def patterns_within(value):
    if isinstance(value, re.Pattern):
        yield value
    elif isinstance(value, dict | tuple | list):
        for each in [*value.items()] if isinstance(value, dict) else value:
            yield from patterns_within(each)


def uses(file):
    """Each pattern, with the method that is called on it."""
    name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
    names = vars(importlib.import_module(name))
    known, unknown, compiled = {}, set(), []
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute) and (method := method_of(node.attr)):
            owner = ast.unparse(node.value)
            if isinstance(names.get(owner), re.Pattern):
                known[names[owner], method] = None
            elif owner != "re" and node.attr != "split":
                unknown.add(method)
        elif isinstance(node, ast.Call) and (called := ast.unparse(node.func)).startswith("re."):
            if not (method := method_of(called[3:])) and called != "re.compile":
                continue
            flags = re.findall(r"re\.([A-Z]+)", ast.unparse(node))
            try:
                source = eval(ast.unparse(node.args[0]), dict(names))
            except NameError:  # made at run time, of the user's symbols
                continue
            pattern = re.compile(source, sum(getattr(re, flag) for flag in flags))
            if method:
                known[pattern, method] = None
            else:
                compiled.append(pattern)
    # A pattern in a table, or passed on, gets each method whose pattern the source doesn't name.
    named = {pattern for pattern, _ in known}
    others = [each for each in patterns_within([compiled, names]) if each not in named]
    return [*known, *((pattern, method) for pattern in others for method in unknown)]


@pytest.mark.parametrize(
    ("source", "method"),
    [
        (r"\s*,?\s*\]", "match"),
        (r"\s+$", "search"),
        (r"(a+)+b", "match"),
        (r"x\[[^\]]*\]", "search"),
        (r"\w*\d*", "fullmatch"),
    ],
)
def test_the_check_finds_a_steep_pattern(source, method):
    assert steep_run(re.compile(source), method)


def test_every_pattern_is_linear():
    found = {use: file for file in FILES for use in uses(file)}
    assert len(found) > 40
    steep = [
        f"{file.name}: {method} of {pattern.pattern!r} on {run}"
        for (pattern, method), file in found.items()
        if (run := steep_run(pattern, method))
    ]
    assert not steep, "\n".join(steep)


def lines_run(function, *arguments):
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(earlier)
    return count


def is_linear(function, input_of, size):
    """Either fourfold step will do, as a longer run may be read as another kind of file."""
    function(input_of(size))  # imports modules and fills caches
    counts = (lines_run(function, input_of(size * times)) for times in (1, 4, 16))
    return any(large < 5 * small for small, large in pairwise(counts))


def test_the_count_finds_a_quadratic_loop():
    assert not is_linear(lambda text: [a == b for a in text for b in text], "a".__mul__, 20)


@pytest.mark.parametrize(
    "piece", ["[", "[ ", "{", "<a>", " ", "\n", "1,", '"', "#", "a ", "[#", "=["]
)
def test_a_run_before_or_after_a_file_is_read_in_linear_steps(piece):
    for text in ("", "[[1", '{"a":', "[[0,0],[0,0]]", SEEDS["map"][0], *SEEDS["saved"]):
        assert is_linear(read_or_refuse, lambda n, text=text: text + piece * n, 100), text
        if text:
            assert is_linear(read_or_refuse, lambda n, text=text: piece * n + text, 100), text


REPEATED = {
    "layers": lambda n: drawn(*[layer("Walls", CORNER)] * n),
    "objects": lambda n: drawn(things("Walls", *(box(x, 0, 9, 9) for x in range(n)))),
    "properties": lambda n: drawn(
        layer("Walls", CORNER), tiles="".join(tile(k, having(f"p{k}", k)) for k in range(1, n))
    ),
    "levels": lambda n: ldtk(*(level(f"L{k}") for k in range(n))),
}


@pytest.mark.parametrize("name", REPEATED)
def test_the_parts_of_a_map_are_read_in_linear_steps(name):
    assert is_linear(read_or_refuse, REPEATED[name], 30)
