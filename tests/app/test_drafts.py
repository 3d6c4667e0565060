import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import vgdcore as vgd
from app.storage.drafts import KEY_PREFIX, UNEDITED_KEPT, Draft, Shelf
from app.storage.links import body_in
from vgdcore.question.body import Body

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

    shelf = Shelf(store := Small())
    for serial in range(20):
        shelf.save(serial, draft(f"copy {serial}", serial, edited=False))
    assert len(names(shelf)) == UNEDITED_KEPT + 1
    for serial in range(20, 22 + UNEDITED_KEPT):
        shelf.save(serial, draft(f"work {serial}", serial))
    assert [shelf.save(99, draft("too much"))] == list(shelf.unwritten)
    assert [name[:4] for name in names(Shelf(store))] == ["work"] * (UNEDITED_KEPT + 2)
    shelf.remove(shelf.key_of(20))
    shelf.retry()
    assert "too much" in names(Shelf(store)) and not shelf.unwritten


def test_damaged_and_newer_records_are_left_alone():
    store = {KEY_PREFIX + "a": "{", KEY_PREFIX + "b": '{"version": 3}', KEY_PREFIX + "c": "[]"}
    shelf = Shelf(store)
    shelf.save(1, draft("new"))
    assert (names(shelf), len(store)) == (["new"], 4)


def test_a_draft_that_can_never_fit_costs_no_other():
    class Tiny(dict):
        def __setitem__(self, key, value):
            if "huge" in value:
                raise OSError
            super().__setitem__(key, value)

    shelf = Shelf(store := Tiny())
    shelf.save(1, draft("copy", edited=False))
    assert shelf.save(2, draft("huge")) in shelf.unwritten
    assert names(Shelf(store)) == ["copy"]


def test_opening_the_same_thing_again_makes_no_copy():
    shelf = Shelf({})
    assert shelf.save(1, draft("pasted", 1)) == shelf.save(2, draft("pasted", 2))


def test_a_tab_keeps_its_version_of_a_draft_that_another_edits():
    store, maze = {}, vgd.loads("S.E")
    one, two = Shelf(store), Shelf(store)
    first = Draft("shared", 1, True, 3, 1, vgd.dumps(maze, "json"))
    two.adopt(1, one.save(1, first), first)
    two.save(1, replace(first, maze=vgd.dumps(replace(maze, algorithm="jps"), "json")))
    looked_at = one.follow(1)
    assert len(store) == 1
    two.save(1, replace(first, saved=2, maze=vgd.dumps(vgd.loads("S#E"), "json")))
    assert one.follow(1) == looked_at
    assert [str(vgd.loads(each.maze).grid) for each in one.drafts().values()] == [".#.", "..."]


def test_only_a_body_needs_version_2():
    stored = json.loads(FIXTURE.with_name("storage-v2.json").read_text(encoding="utf-8"))
    ((key, robot),) = Shelf(stored).drafts().items()
    assert body_in(robot.body) == Body(radius=Fraction(3, 2))
    assert vgd.loads(robot.maze).grid == vgd.Grid.from_costs([[1, 5, 1], [0, 9, 1]])
    assert robot.record() == stored[key]
    released = json.loads(FIXTURE.read_text(encoding="utf-8"))
    ((key, plain),) = Shelf(released).drafts().items()
    assert plain.record() == released[key]
