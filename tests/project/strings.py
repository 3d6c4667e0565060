"""Every string that the page can show, found in the source."""

import ast
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from tests.project.sources import nodes_in

ROOT = Path(__file__).resolve().parents[2]
VOID_TAGS = {"meta", "link", "img", "input", "hr", "br"}
NOT_OURS = {
    "AttributeError",
    "OSError",
    "KeyError",
    "TypeError",
    "IndexError",
    "AssertionError",
    "ValueError",
}


def templates_in(paths):
    """The first argument of each Message and error, which must be a literal."""
    for path in paths:
        for node in nodes_in(path):
            if not isinstance(node, ast.Call) or not node.args:
                continue
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            is_base_call = name == "__init__" and isinstance(node.args[0], ast.Constant)
            if (
                name == "Message"
                or (name.endswith("Error") and name not in NOT_OURS)
                or is_base_call
            ):
                first = node.args[0]
                if isinstance(first, ast.Constant):
                    yield first.value
                else:
                    assert ast.unparse(first) == "template", f"{path}:{node.lineno} is no literal"


class _Texts(HTMLParser):
    """The same choice of nodes as the page's own, in scripts/language.js."""

    def __init__(self):
        super().__init__()
        self.found, self._skipping = [], [False]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if not self._skipping[-1]:
            self.found += filter(None, map(attributes.get, ("title", "aria-label")))
        if tag not in VOID_TAGS:
            self._skipping.append(
                self._skipping[-1] or tag == "script" or "translate" in attributes
            )

    def handle_endtag(self, tag):
        self._skipping.pop()

    def handle_data(self, data):
        if not self._skipping[-1] and not data.strip().startswith("$"):
            self.found.append(data.strip())


def has_words(text):
    return bool(re.search(r"[A-Za-z]", re.sub(r"\{[^|}]*\}", "", text)))


def strings_in(path):
    if path.suffix == ".py":
        return templates_in([path])
    texts = _Texts()
    texts.feed(path.read_text(encoding="utf-8"))
    return texts.found


@cache
def all_strings():
    sources = [*ROOT.glob("vgdcore/**/*.py"), *ROOT.glob("web/app/**/*.py")]
    paths = [path for path in [*sources, *ROOT.glob("web/*.html")] if "cli" not in path.parts]
    return {text for path in paths for text in strings_in(path) if has_words(text)}
