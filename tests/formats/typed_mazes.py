"""Small typed mazes, and ways to spell them and to see how they were read."""

import pytest

import vgdcore as vgd

PLAN = "#######/#S..#.#/#.#.#.#/#.#...#/#.###E#/#######"
CLOSED = "#######/#S..#.#/#.#.#.#/#.#.#.#/#.###E#/#######"
FIELD = "...#...../.#.#.###./.#...#.../.####.##./......#../.####.#../....#...."


def shown(maze):
    """The maze on one line, with its ends."""
    return vgd.dumps(maze).strip().replace("\n", "/")


def spelled(plan, symbols, separator=""):
    table = dict(zip("#.SE", symbols, strict=True))
    return "\n".join(separator.join(map(table.get, row)) for row in plan.split("/"))


def offers(source, **options):
    """The changes that each rival reading makes. In text, a slash ends a row."""
    source = source.replace("/", "\n") if isinstance(source, str) else source
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(source, **options)
    return [dict(rival.changes) for rival in caught.value.rivals]
