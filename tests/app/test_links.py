from fractions import Fraction
from html.parser import HTMLParser
from pathlib import Path

import pytest

import vgdcore as vgd
from app.editing.origin import KeptFile, Origin
from app.storage.links import embed_code, link_to, read_link
from app.storage.record import Record
from vgdcore.question.body import Body

SITE = "https://example.org/maze/"
MAZE = vgd.Maze(vgd.Grid.from_costs([[1, 5], [0, 9]]), (0, 0), (1, 1))
SETTINGS = {"body": Body(3), "goals": ((1, 1), (1, 0)), "rule_is_default": True}


@pytest.mark.parametrize("settings", [{}, SETTINGS, {"body": Body(radius=Fraction(10**40, 7))}])
@pytest.mark.parametrize("view", [{}, {"panel": "check", "path": "[(0, 0)] & #1? ." * 50}])
def test_a_link_carries_the_settings_and_the_view(settings, view):
    record = Record(MAZE, "Урок #1 & 2?", settings, view)
    address = link_to(record, SITE)
    assert read_link(address) == read_link(link_to(record, SITE, is_embedded=True)) == record
    assert vgd.loads(address) == MAZE
    assert address.index("#") < 200


def test_a_link_holds_no_file():
    origin = Origin(KeptFile("private.txt", "0a"), (), vgd.ReadOptions())
    record = Record(MAZE, "", {"origin": origin}, {"file-text": "private"})
    assert link_to(record, SITE) == f"{SITE}#{vgd.to_link(MAZE)}"


def test_too_many_goals_are_refused_and_not_dropped():
    with pytest.raises(vgd.LimitError, match="goals"):
        link_to(Record(MAZE, "", {"goals": ((1, 1),) * 9000}), SITE)


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_link_opens_whole(version):
    fragment = (Path(__file__).parents[1] / f"fixtures/link-v{version}.txt").read_text().strip()
    record = read_link(f"{SITE}?name=One&body=r22%2F5&panel=watch&step=40#{fragment}")
    settings, view = {"body": Body(radius=Fraction(22, 5))}, {"panel": "watch", "step": "40"}
    assert record == Record(vgd.from_link(fragment), "One", settings, view)


def test_a_link_with_every_field_opens_whole():
    address = (Path(__file__).parents[1] / "fixtures/link-record.txt").read_text().strip()
    view = {"units": "grid", "panel": "check", "path": "(0, 0) (1, 1)." * 10}
    assert read_link(address) == Record(MAZE, "One", SETTINGS, view)


@pytest.mark.parametrize("text", ["0", "r1/0", "-2", "r", "r1e999999999", "9" * 5000])
def test_a_damaged_body_costs_only_the_body(text):
    record = read_link(f"{SITE}?body={text}&rule=default#{vgd.to_link(MAZE)}")
    assert (record.maze, record.settings) == (MAZE, {"rule_is_default": True})
    assert "body" in record.complaint


def test_a_name_stays_text_in_the_embed_code():
    name, tags, parser = '"><script>', [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(embed_code(Record(MAZE, "", {"body": Body(2)}), SITE, name))
    ((tag, attributes),) = tags
    assert (tag, attributes["title"]) == ("iframe", name)
    assert attributes["src"] == f"{SITE}?embed&body=2#{vgd.to_link(MAZE)}"
