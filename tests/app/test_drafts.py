import json
import random
from dataclasses import fields, replace
from fractions import Fraction
from pathlib import Path

import pytest

import vgdcore as vgd
from app.code.desk import Desk
from app.editing.document import Document
from app.editing.origin import KeptFile, Origin
from app.editing.setup import MAX_CELLS, Setup
from app.opening.opened import Opened
from app.opening.uploads import Upload
from app.storage.drafts import Draft
from app.storage.record import FIELDS, Record
from app.storage.shelf import FILES_KEPT, OTHERS_KEPT
from app.storage.vault import CODE_KEY, DRAFT_PREFIX
from tests.app.fake_database import Browser
from vgdcore.question.body import Body

FIXTURES = Path(__file__).parents[1] / "fixtures"
OPTIONS = vgd.ReadOptions(walls=["1"], invert=True, wall_at=[(1, 2)], max_cells=MAX_CELLS)
ORIGIN = Origin(KeptFile("map.yaml", "0a"), (KeptFile("map.png", "0b", (3, 2)),), OPTIONS)
WHOLE = Record(
    vgd.Maze(vgd.Grid.from_costs([[1, 5, 1], [0, 9, 1]]), (0, 0), (2, 0), "astar", Fraction(1, 20)),
    "map.yaml",
    {
        "body": Body(radius=Fraction(22, 5)),
        "goals": ((2, 0), (2, 1)),
        "rule_is_default": True,
        "origin": ORIGIN,
    },
    {"units": "m", "panel": "ties", "tie": "3"},
)


def fixture(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def released():
    code = (FIXTURES / "code-v1.json").read_text(encoding="utf-8")
    return fixture("storage-v1.json") | fixture("storage-v2.json") | {CODE_KEY: code}


def draft(name, saved=0, edited=True, maze="text"):
    return Draft(name, saved, edited, 1, 1, maze)


def names(shelf):
    return [each.name for each in shelf.drafts().values()]


def assert_released_work_is_whole(shelf):
    robot, level = shelf.drafts().values()
    assert (level.name, level.edited, level.saved) == ("level.txt", True, 1798200000000)
    grid = vgd.Grid(["..#.", ".#..", "...."], "no-cut")
    assert level.record() == Record(vgd.Maze(grid, (0, 0), (3, 0), "astar"), "level.txt")
    maze = vgd.Maze(vgd.Grid.from_costs([[1, 5, 1], [0, 9, 1]]), (0, 0), (2, 1))
    assert robot.record() == Record(maze, "robot.csv", {"body": Body(radius=Fraction(3, 2))})
    code = Desk(shelf.vault).listing.text
    assert code == "def solve(grid, start, goal):\n    return None  # √2\n"


def test_released_work_moves_into_the_database_whole():
    browser = Browser(released())
    assert_released_work_is_whole(browser.tab())
    assert browser.journal == {"vgd-maze:language": "ru", "vgd-maze:theme": "dark"}
    assert_released_work_is_whole(browser.tab())


@pytest.mark.parametrize("trouble", ["is_blocked", "is_full"])
def test_released_work_stays_where_it_is_if_the_database_refuses_it(trouble):
    browser = Browser(released())
    setattr(browser, trouble, True)
    assert_released_work_is_whole(browser.tab())
    assert browser.journal == released()


@pytest.mark.parametrize("steps", range(3))
@pytest.mark.parametrize("was_heard", [True, False])
def test_a_migration_that_is_cut_short_loses_and_doubles_nothing(steps, was_heard):
    browser = Browser()
    vault = browser.tab().vault
    browser.journal.update(released())
    vault.retry()
    del browser.waiting[steps:]
    browser.run()
    if not was_heard:
        browser.journal.update(released())
    assert_released_work_is_whole(browser.tab())
    assert len(browser.records) == 3


def test_version_3_opens_whole():
    browser = Browser()
    browser.records = {(key, at): text for key, at, text in fixture("database-v3.json")["records"]}
    shelf = browser.tab()
    (stored,) = shelf.drafts().values()
    assert stored.record() == WHOLE
    assert Desk(shelf.vault).listing.text == "solve = None\n"


def test_every_field_of_the_setup_is_kept():
    in_maze = {"width", "height", "start", "goal", "diagonals", "algorithm", "resolution", "frame"}
    others = {field.name for field in fields(Setup)} - in_maze - {"serial", "name", "is_only_copy"}
    assert others == FIELDS.keys()
    record = Record.of(Document(WHOLE.maze, WHOLE.name, **WHOLE.settings))
    assert replace(record, view=WHOLE.view) == WHOLE


def stored(record):
    text = vgd.dumps(record.maze, "json")
    return json.loads(
        json.dumps(Draft(record.name, 1, True, 3, 2, text, record.stored()).members())
    )


def test_the_longest_radius_that_can_be_typed_comes_back():
    body = Body.round("9" * 30 + "." + "7" * 60 + "e-99", Fraction("0." + "3" * 60))
    record = Record(WHOLE.maze, "robot", {"body": body})
    assert Draft.read(stored(record)).record() == record


@pytest.mark.parametrize("damage", ["r1/0", 7, [[]], {"files": []}])
@pytest.mark.parametrize("name", ["body", "goals", "origin"])
def test_a_damaged_setting_costs_only_itself(name, damage):
    members = stored(WHOLE)
    members["settings"][FIELDS[name].key] = damage
    record = Draft.read(members).record()
    assert (record.maze, record.unread) == (WHOLE.maze, (FIELDS[name].key,))
    assert record.settings == {key: each for key, each in WHOLE.settings.items() if key != name}


def test_so_does_a_damaged_member_of_the_maze_or_of_the_draft():
    members = stored(WHOLE) | {"saved": "today", "view": {"panel": 5}, "width": None}
    members["maze"] = json.dumps(json.loads(members["maze"]) | {"goal": [9, 9], "frame": 1})
    record = Draft.read(members).record()
    assert (record.maze, record.unread) == (replace(WHOLE.maze, goal=None), ("goal", "frame"))
    assert (record.settings, record.view) == (WHOLE.settings, {})


def test_damaged_and_newer_records_are_left_alone():
    browser = Browser({DRAFT_PREFIX + "a": "{", DRAFT_PREFIX + "b": '{"version": 4}'})
    browser.files["its file"] = b""
    shelf = browser.tab()
    shelf.save(1, draft("new"))
    shelf.sweep_files()
    browser.run()
    assert names(shelf) == ["new"]
    assert (len(browser.journal), len(browser.records), len(browser.files)) == (1, 2, 1)


def test_a_document_overwrites_its_own_draft_and_no_other():
    browser = Browser()
    shelf = browser.tab()
    shelf.save(1, draft("first", 1))
    shelf.save(1, draft("first", 2, maze="edited"))
    shelf.save(2, draft("second", 3))
    shelf.save(3, draft("second", 4))
    shelf.save(4, draft("second", 5, maze="another"))
    browser.run()
    assert names(browser.tab()) == ["second (2)", "second", "first"]
    assert len(browser.records) == 3


def test_the_last_edit_survives_a_tab_that_closes_before_the_database_answers():
    browser = Browser()
    browser.tab().save(1, draft("level", maze="old"))
    shelf = browser.tab()
    shelf.adopt(1, *shelf.drafts().popitem())
    shelf.save(1, draft("level", maze="new"))
    Desk(shelf.vault).edit("typed")
    browser.waiting.clear()
    later = browser.tab()
    assert [each.maze for each in later.drafts().values()] == ["new"]
    assert Desk(later.vault).listing.text == "typed"


@pytest.mark.parametrize("seed", range(40))
def test_tabs_never_lose_their_last_edits_whatever_they_have_heard(seed):
    rng, browser = random.Random(seed), Browser()
    browser.tab().save(1, draft("level.txt"))
    tabs, last = [browser.tab() for _ in range(3)], {}
    for tab in tabs:
        tab.adopt(1, *tab.drafts().popitem())
    browser.journal.is_full = seed % 2
    for step in range(12):
        tab = rng.choice(tabs)
        if rng.random() < 0.6:
            last[tab] = f"edit {step}"
            tab.save(1, draft("level.txt", step, maze=last[tab]))
        else:
            browser.run(tab)
            tab.follow(1)
    browser.run()
    assert {each.maze for each in browser.tab().drafts().values()} >= {*last.values()}


def test_a_tab_keeps_its_version_under_another_name_unless_only_the_view_differs():
    browser = Browser()
    one = browser.tab()
    one.save(1, draft("level.txt", 1))
    two = browser.tab()
    two.adopt(1, *two.drafts().popitem())
    for changes, expected in [
        ({"view": {"panel": "heat"}}, ["level.txt"]),
        ({"settings": {"body": "2"}}, ["level.txt", "level (2).txt"]),
    ]:
        two.save(1, replace(draft("level.txt", 1 + len(expected)), **changes))
        browser.run(one)
        one.follow(1)
        assert names(browser.tab()) == expected
    assert one.draft_of(1).settings == {}


def test_work_waits_in_memory_until_there_is_room():
    browser = Browser()
    shelf = browser.tab()
    shelf.save(1, draft("old"))
    browser.run()
    browser.is_full = browser.journal.is_full = True
    shelf.save(2, draft("new"))
    assert not shelf.vault.is_safe(shelf.key_of(2))
    browser.run(shelf)
    assert shelf.is_work_at_risk()
    browser.is_full = False
    shelf.remove(shelf.key_of(1))
    browser.run()
    assert (names(browser.tab()), shelf.is_work_at_risk()) == (["new"], False)


def open_file(shelf, serial, upload, used=()):
    opened = Opened(vgd.Reading(WHOLE.maze, "ros", OPTIONS), OPTIONS, OPTIONS, [], used)
    settings = Record(WHOLE.maze, settings={"origin": shelf.files.keep(upload, opened)})
    shelf.save(serial, Draft(upload.name, serial, False, settings=settings.stored()))


def test_a_file_comes_back_with_the_companions_that_it_used():
    browser, picture, found = Browser(), vgd.Picture(1, 1, b"rgba"), []
    upload = Upload("map.yaml", b"image: map.png", {"map.png": picture, "other": b"?"})
    open_file(browser.tab(), 1, upload, {"map.png"})
    later = browser.tab()
    (kept,) = later.drafts().values()
    assert later.earlier_version(upload._replace(name="renamed.yaml"), 0) == (kept, True)
    assert later.earlier_version(upload._replace(companions={"map.png": b""}), 0) == (kept, False)
    assert later.earlier_version(Upload("other.yaml", b"", {}), 0) is None
    later.files.fetch(kept.origin, found.append)
    browser.run()
    assert found == [upload._replace(companions={"map.png": picture})]
    assert kept.origin.options == OPTIONS


def test_only_the_last_copies_stay_and_their_files_go_with_them():
    browser = Browser()
    shelf = browser.tab()
    for serial in range(FILES_KEPT + 3):
        open_file(shelf, serial, Upload(f"{serial}.txt", bytes([serial]), {}))
    for serial in range(50, 60):
        shelf.save(serial, draft(f"example {serial}", serial, edited=False))
    browser.run()
    assert (len(browser.records), len(browser.files)) == (FILES_KEPT + OTHERS_KEPT, FILES_KEPT)
