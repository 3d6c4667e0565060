from html import escape
from textwrap import fill

import pytest

import vgdcore as vgd
from vgdcore.formats.saved.link_in_text import find_link

MAZE = vgd.generate("noise", width=20, height=20, seed=3)
URL = f"https://example.org/maze/?body=2&panel=ties#{vgd.to_link(MAZE)}"
PAGE, FRAGMENT = URL.split("#")


@pytest.mark.parametrize(
    "text",
    [
        f"Try this one: {URL}.",
        f"Did you see {URL}? I got 12.",
        f"Смотри, {URL} — это трудно",
        *(f"See {URL} {'and tell me'[:count]}" for count in range(1, 6)),
        f"Hi,\r\n\r\nhere it is (<{URL}>)\r\n\r\nBest,\r\nBob",
        f"[The maze]({URL}), for Monday",
        f'"{URL}"',
        f'<iframe src="{escape(URL)}" title="Maze" width="720"></iframe>',
        f'<!doctype html>\n<body><iframe src="{escape(URL)}"></iframe></body>',
        f'<p>Homework</p>\n<a href="{escape(URL)}">{escape(URL)}</a>',
        f"You wrote:\n> {PAGE}#"
        + fill(FRAGMENT, 50, subsequent_indent="> ", break_on_hyphens=False),
    ],
)
def test_a_link_opens_from_among_words(text):
    assert vgd.loads(text) == vgd.loads(text.encode()) == vgd.from_link(text) == MAZE
    assert find_link(text).startswith(URL)


def test_a_link_that_is_cut_short_in_a_sentence_is_called_so():
    with pytest.raises(vgd.FormatError, match="cut short"):
        vgd.loads(f"See {URL[:-9]} and tell me.")


@pytest.mark.parametrize(
    "text",
    [
        f"From {URL}\nS.#\n..E",
        f"# {URL}\ngrid = [[0, 1], [0, 0]]",
        f"0,1,0\n0,0,0\n\nsource: {URL}",
        "Release #v1.2 is out",
    ],
)
def test_a_maze_that_only_mentions_a_link_is_no_link(text):
    assert find_link(text) is None
