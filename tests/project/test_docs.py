"""The examples in the docs run, and print what the docs say."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import vgdcore as vgd
from tests.systems import posix_only

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(pycon|console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_console(block):
    define_vgd = f'vgd() {{ "{sys.executable}" -m vgdcore "$@"; }}\n'
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, expected = re.fullmatch(
            r"(.*<<'?EOF'?.*\n(?s:.*?)^EOF\n|.*\n)((?s:.*))", example, re.MULTILINE
        ).groups()
        done = subprocess.run(
            ["bash", "-c", define_vgd + command],
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        is_right = doctest.OutputChecker().check_output(expected, done.stdout, FLAGS)
        assert is_right, f"$ {command}{done.stdout}{done.stderr}"


def pages_with_examples():
    for page in PAGES:
        if kinds := {kind for kind, _ in BLOCK.findall(page.read_text(encoding="utf-8"))}:
            marks = [posix_only("its examples need a POSIX shell")] if "console" in kinds else []
            if page.name == "recipes.md":
                marks.append(pytest.mark.data)
            yield pytest.param(page, id=page.name, marks=marks)


@pytest.mark.parametrize("page", list(pages_with_examples()))
def test_examples(page, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    if page.name == "recipes.md":
        for file in request.getfixturevalue("data").glob("formats/tb3_sandbox.*"):
            shutil.copyfile(file, file.name)
    # With a time limit, a busy machine could leave a large maze out of the count.
    monkeypatch.setattr(vgd, "grade", partial(vgd.grade, timeout=None))
    names = {}
    for kind, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if kind == "console":
            run_console(block)
        elif kind == "python":
            exec(block, names)
        else:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            failed, _ = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
            assert not failed
            names = test.globs


def test_links_lead_to_files():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_every_public_name_is_documented():
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [name for name in vgd.__all__ if not re.search(rf"\b{name}\b", text)] == []
