"""Code that arrives in the editor, the code that it replaces, and the user's maze meanwhile."""

import json
from pathlib import Path

import vgdcore as vgd
from app.code.arriving import listing_in, solver_in
from app.code.desk import FIRST_LISTING, Desk
from app.code.detour import Detour
from app.code.listing import Listing
from app.code.starter import STARTER
from app.editing.document import Document
from app.storage.drafts import Draft
from tests.app.fake_database import Browser

FILE = Listing("def bfs(maze): pass\n", "bfs.py", is_copy=True)


def test_replaced_code_outlasts_the_tab_unless_a_file_holds_it():
    browser = Browser()
    desk = Desk(browser.tab().vault)
    desk.edit("mine")
    for listing in (FILE, FIRST_LISTING, Listing("pasted"), Listing(" "), FILE):
        desk.replace(listing)
    browser.run()
    later = Desk(browser.tab().vault)
    assert later.listing == FILE
    assert list(later.earlier().values()) == [Listing("pasted"), Listing("mine")]
    later.edit("edited")
    later.replace(Listing("mine"))
    assert list(later.earlier().values()) == [Listing("edited", "bfs.py"), Listing("pasted")]


def test_the_editors_own_undo_brings_back_the_name_too():
    desk = Desk(Browser().tab().vault)
    desk.edit("mine")
    desk.replace(FILE)
    desk.edit("mine")
    assert (desk.listing, desk.earlier()) == (Listing("mine"), {})
    desk.edit(FILE.text)
    assert (desk.listing, list(desk.earlier().values())) == (FILE, [Listing("mine")])


def test_another_tab_follows_a_replacement_and_lists_the_earlier_code():
    browser = Browser()
    first, second = browser.tab(), browser.tab()
    here, there = Desk(first.vault), Desk(second.vault)
    here.edit("mine")
    browser.run(second)
    there.replace(FILE)
    browser.run(first)
    assert (here.listing, list(here.earlier().values())) == (FILE, [Listing("mine")])


def test_stored_code_of_version_2_opens():
    stored = json.loads((Path(__file__).parents[1] / "fixtures/code-v2.json").read_bytes())
    desk = Desk(Browser(stored).tab().vault)
    assert desk.listing == Listing("# %% cell 3\ndef bfs(maze): pass\n", "lab.ipynb", True)
    assert list(desk.earlier().values()) == [Listing("mine = 1  # √2\n", "astar.py")]


def test_every_sample_solver_is_for_the_editor(data):
    files = [path for path in (data / "solvers").iterdir() if path.suffix != ".tsv"]
    others = [path for path in files if not solver_in(path.name, path.read_bytes())]
    assert (len(files), others) == (19, [])


def test_a_slip_is_for_the_editor_and_a_written_maze_is_not():
    assert solver_in("a.py", STARTER.replace("goal):", "goal)").encode())
    assert not solver_in("a.py", b"maze = [[0, 1], [0, 0]]\ndef show(maze):\n print(maze)")
    assert listing_in("a.txt", STARTER.encode()) is listing_in("a.ipynb", b"[") is None
    assert listing_in("a.py", "# coding: cp1251\r\n# путь".encode("cp1251")).text.endswith(
        "\n# путь"
    )


def test_cell_headings_out_of_order_lose_no_code():
    listing = Listing("a\n# %% cell 3\nb\n# %% cell 2\nc", "lab.py")
    sources = [cell["source"] for cell in json.loads(listing.file_text)["cells"]]
    assert sources == ["a", "", "b\n# %% cell 2\nc"]
    assert listing.line_of("lab.ipynb, cell 3", 3) == 5


def test_a_detour_keeps_no_copy_and_leads_back_to_the_same_document():
    shelf, document = Browser().tab(), Document(vgd.loads("S..E"), "mine", rule_is_default=True)
    document.paint([(0, 1, 2)], vgd.WALL)
    detour, setup, maze = Detour(document, shelf), document.setup, document.maze()
    for text in ("SE", "S.E"):
        detour.show(vgd.loads(text), text)
        shelf.save(document.setup.serial, Draft(text, edited=False))
    assert (detour.is_away, shelf.drafts()) == (True, {})
    shelf.save(document.setup.serial, Draft("edited", edited=True))
    detour.go_back()
    assert (detour.is_away, document.setup, document.maze()) == (False, setup, maze)
    assert [draft.name for draft in shelf.drafts().values()] == ["edited"]
    document.undo()
    assert document.maze().grid == vgd.Grid(["...."])
