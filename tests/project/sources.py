"""The syntax of the source files, each of which is parsed once for all the tests."""

import ast
from functools import cache


@cache
def statements_in(path):
    return ast.parse(path.read_text(encoding="utf-8")).body


@cache
def nodes_in(path):
    return [node for statement in statements_in(path) for node in ast.walk(statement)]
