from fractions import Fraction
from html.parser import HTMLParser

import pytest

import vgdcore as vgd
from app.storage.links import Link
from vgdcore.question.body import Body

SITE = "https://example.org/maze/"
MAZE = vgd.Maze(vgd.Grid.from_costs([[1, 5], [0, 9]]), (0, 0), (1, 1))


@pytest.mark.parametrize("body", [Body(), Body(3), Body(radius=Fraction(22, 5))])
@pytest.mark.parametrize("view", [{}, {"panel": "check", "path": "[(0, 0)] & #1?"}])
def test_a_link_carries_the_body_and_the_view(body, view):
    link = Link(MAZE, body, view, "Урок #1 & 2?")
    assert Link.read(link.address(SITE)) == Link.read(link.address(SITE, is_embedded=True)) == link
    assert vgd.loads(link.address(SITE)) == MAZE


def test_a_link_with_neither_is_the_fragment_alone():
    assert Link(MAZE, Body(), {}).address(SITE) == f"{SITE}#{vgd.to_link(MAZE)}"


@pytest.mark.parametrize("text", ["0", "r1/0", "-2", "r", "9" * 5000])
def test_a_damaged_body_is_refused(text):
    with pytest.raises(vgd.FormatError, match="body"):
        Link.read(f"{SITE}?body={text}#{vgd.to_link(MAZE)}")


def test_a_name_stays_text_in_the_embed_code():
    name, tags, parser = '"><script>', [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(Link(MAZE, Body(2), {}).frame(SITE, name))
    ((tag, attributes),) = tags
    assert (tag, attributes["title"]) == ("iframe", name)
    assert attributes["src"] == f"{SITE}?embed&body=2#{vgd.to_link(MAZE)}"
