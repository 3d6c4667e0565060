import json
from pathlib import Path

import pytest

import vgdcore as vgd
from app.model.drafts import KEY_PREFIX, UNEDITED_KEPT, Draft, Shelf
from app.model.uploads import Inbox

FIXTURE = Path(__file__).parents[1] / "fixtures/storage-v1.json"


def draft(name, saved=0, edited=True):
    return Draft(name, saved, edited, 1, 1, "text")


def names(shelf):
    return [each.name for each in shelf.drafts().values()]


def test_version_1_storage_opens_whole():
    (stored,) = Shelf(json.loads(FIXTURE.read_text(encoding="utf-8"))).drafts().values()
    assert (stored.name, stored.edited, stored.saved) == ("level.txt", True, 1798200000000)
    grid = vgd.Grid(["..#.", ".#..", "...."], "no-cut")
    assert vgd.loads(stored.maze) == vgd.Maze(grid, (0, 0), (3, 0), "astar")


def test_a_document_overwrites_its_own_draft_and_no_other():
    shelf = Shelf({})
    shelf.save(1, draft("first", 1))
    shelf.save(1, draft("first, edited", 2))
    shelf.save(2, draft("second", 3))
    assert names(shelf) == ["second", "first, edited"]


def test_two_tabs_on_one_draft_both_keep_their_work():
    store = {}
    one, two = Shelf(store), Shelf(store)
    two.adopt(1, one.save(1, draft("shared")), draft("shared"))
    two.save(1, draft("by two", 1))
    one.save(1, draft("by one", 2))
    assert names(one) == ["by one", "by two"]


def test_only_unedited_drafts_make_room():
    class Small(dict):
        def __setitem__(self, key, value):
            if len(self) > UNEDITED_KEPT + 1:
                raise OSError
            super().__setitem__(key, value)

    shelf = Shelf(Small())
    for serial in range(20):
        shelf.save(serial, draft(f"copy {serial}", serial, edited=False))
    assert len(names(shelf)) == UNEDITED_KEPT + 1
    for serial in range(20, 22 + UNEDITED_KEPT):
        shelf.save(serial, draft(f"work {serial}", serial))
    with pytest.raises(OSError):
        shelf.save(99, draft("too much"))
    assert [name[:4] for name in names(shelf)] == ["work"] * (UNEDITED_KEPT + 2)


def test_damaged_and_newer_records_are_left_alone():
    store = {KEY_PREFIX + "a": "{", KEY_PREFIX + "b": '{"version": 2}', KEY_PREFIX + "c": "[]"}
    shelf = Shelf(store)
    shelf.save(1, draft("new"))
    assert (names(shelf), len(store)) == (["new"], 4)


def test_a_map_and_its_picture_can_arrive_in_any_order():
    together = Inbox().sort({"a.pgm": b"image", "a.yaml": b"map"})
    assert together == ("a.yaml", b"map", {"a.pgm": b"image"})
    inbox = Inbox()
    inbox.sort({"a.pgm": b"image"})
    assert inbox.sort({"a.yaml": b"map"}) == together
    inbox = Inbox()
    inbox.wait_for(inbox.sort({"a.yaml": b"map"}), "maps/A.pgm")
    assert inbox.sort({"a.pgm": b"image"}) == together


def test_a_draft_that_can_never_fit_costs_no_other():
    class Tiny(dict):
        def __setitem__(self, key, value):
            if "huge" in value:
                raise OSError
            super().__setitem__(key, value)

    shelf = Shelf(Tiny())
    shelf.save(1, draft("copy", edited=False))
    with pytest.raises(OSError):
        shelf.save(2, draft("huge"))
    assert names(shelf) == ["copy"]
