"""A build replaces what an earlier build wrote, and nothing else."""

import shutil
from pathlib import Path

import pytest

from tests.systems import makes_links
from vgdcore.cli.site import build
from vgdcore.cli.site.build import RECORD, write_site
from vgdcore.cli.site.runtime import SiteError

FIXTURES = Path(__file__).parents[1] / "fixtures"
ENTRY_FILES = ["index.html", "service-worker.js", "manifest.webmanifest"]


def site(digit):
    names = [f"assets-{digit * 12}/boot.js", f"runtime-{digit * 12}/pyodide/a.wasm", *ENTRY_FILES]
    return {name: f"{name} {digit}".encode() for name in [*names, "third-party-notices.txt"]}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def assert_holds(folder, files):
    assert contents(folder) == files | {RECORD: (folder / RECORD).read_bytes()}


def assert_refused(folder, words, error=SiteError):
    before = contents(folder)
    with pytest.raises(error, match=words):
        write_site(folder, site("2"))
    assert contents(folder) == before


@pytest.fixture(params=["build-1", "build-without-record"])
def built(request, tmp_path):
    """Each kind of earlier build. Its large files are stand-ins."""
    return shutil.copytree(FIXTURES / request.param, tmp_path / "site")


def test_an_earlier_build_is_replaced_whole(built):
    write_site(built, site("2"))
    assert_holds(built, site("2"))
    write_site(built, site("3"))
    assert_holds(built, site("3"))
    assert {path.name[-1] for path in built.iterdir() if path.is_dir()} == {"3"}


def test_the_owners_files_stay_whatever_they_are_called(built):
    (assets,) = built.glob("assets-*")
    names = ["CNAME", "assets-0123456789ab/photo.jpg", f"{assets.name}/mine.css"]
    put(built, own := dict.fromkeys(names, b"mine"))
    write_site(built, site("2"))
    assert_holds(built, site("2") | own)


@pytest.mark.parametrize("name", [*site("2"), RECORD])
def test_a_file_that_no_build_wrote_is_not_replaced(tmp_path, name):
    put(tmp_path, {name: b"mine", "assets-0123456789ab/photo.jpg": b"mine"})
    assert_refused(tmp_path, f"holds another site.* {name}")


@pytest.mark.parametrize("name", ENTRY_FILES)
def test_nor_one_that_took_a_built_files_place(built, name):
    (built / name).write_text("mine")
    assert_refused(built, "holds another site")


def test_nor_a_read_only_file(built):
    (built / "index.html").chmod(0o444)
    assert_refused(built, "read-only", PermissionError)


@makes_links
def test_nor_a_link(built, tmp_path):
    page = built / "index.html"
    page.symlink_to(page.rename(tmp_path / "elsewhere.html"))
    assert_refused(built, "index.html")


def test_a_record_reaches_nothing_outside_its_folder(tmp_path):
    write_site(folder := tmp_path / "site", site("1"))
    outside = shutil.copy(folder / "index.html", tmp_path / "outside.html")
    (line,) = (each for each in (folder / RECORD).read_text().splitlines() if "index.html" in each)
    with (folder / RECORD).open("a") as record:
        for name in ("../outside.html", str(outside)):
            print(line.replace("index.html", name), file=record)
    write_site(folder, site("2"))
    assert outside.exists()


@pytest.mark.parametrize("writes", range(8))
def test_a_build_that_was_cut_short_is_an_earlier_build(built, writes, monkeypatch):
    left, write = iter(range(writes)), build.write_atomically

    def write_or_stop(*arguments):
        if next(left, None) is None:
            raise KeyboardInterrupt
        write(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(build, "write_atomically", write_or_stop)
        write_site(built, site("2"))
    write_site(built, site("3"))
    assert_holds(built, site("3"))


@makes_links
@pytest.mark.parametrize("link", [f"assets-{'2' * 12}", f"runtime-{'2' * 12}/pyodide"])
def test_a_build_writes_through_no_linked_folder(tmp_path, link):
    folder, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    (folder / link).parent.mkdir(parents=True)
    (folder / link).symlink_to(elsewhere)
    assert_refused(folder, "is a link, and a build would write through it")
    assert not contents(elsewhere)
