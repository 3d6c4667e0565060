"""The kinds of maze by name."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Integral
from types import MappingProxyType

from vgdcore.errors import OptionError
from vgdcore.generators.caves import CAVES
from vgdcore.generators.classic import CLASSIC
from vgdcore.generators.dice import Dice
from vgdcore.generators.endpoints import far_endpoints
from vgdcore.generators.kind import MazeKind
from vgdcore.generators.near_tie import NEAR_TIE
from vgdcore.generators.noise import NOISE
from vgdcore.generators.perfect import PERFECT
from vgdcore.generators.rooms import ROOMS
from vgdcore.grid import FREE, Grid
from vgdcore.maze import Maze
from vgdcore.messages.jobs import Job, Pausable

GENERATORS: Mapping[str, MazeKind] = MappingProxyType(
    {
        "classic": CLASSIC,
        "noise": NOISE,
        "perfect": PERFECT,
        "rooms": ROOMS,
        "caves": CAVES,
        "near-tie": NEAR_TIE,
    }
)


@Pausable
def generate(
    kind: str = "classic", *, seed: int = 0, diagonals: str = "always", **settings: float
) -> Job[Maze]:
    """A maze whose start and goal connect under `diagonals`; the same one for the same arguments.

    `GENERATORS[kind].settings` lists the other keywords, such as `width` and `height`.

    >>> print(vgd.generate("perfect", width=7, height=5, seed=1).grid)
    #######
    #.....#
    #.#####
    #.....#
    #######
    """
    values = _checked_settings(kind, settings)
    if not isinstance(seed, Integral):
        raise OptionError("“{name}” must be a whole number, not {value}.", name="seed", value=seed)
    Grid([[FREE]], diagonals)  # refuses an unknown rule before the work
    dice = Dice(int(seed))
    width, height, cells, endpoints = yield from GENERATORS[kind].lay_out(dice, **values)
    if endpoints is None:
        endpoints = yield from far_endpoints(Grid.from_bytes(width, height, cells, diagonals), dice)
    if endpoints is None:
        # No two free cells touch, so two are opened.
        x, y = width // 2, height // 2
        cells = bytearray(cells)
        cells[y * width + x] = cells[y * width + x + 1] = FREE
        endpoints = (x, y), (x + 1, y)
    return Maze(Grid.from_bytes(width, height, cells, diagonals), *endpoints)


def _checked_settings(kind: str, given: Mapping[str, float]) -> dict[str, float]:
    if kind not in GENERATORS:
        raise OptionError(
            "Unknown kind of maze “{name}”. Choose one of: {names}.",
            name=kind,
            names=", ".join(GENERATORS),
        )
    known = {setting.name: setting for setting in GENERATORS[kind].settings}
    for name in given:
        if name not in known:
            raise OptionError(
                "The kind “{kind}” has no setting “{name}”. It takes: {names}.",
                kind=kind,
                name=name,
                names=", ".join(known),
            )
    return {name: known[name].checked(given.get(name, known[name].default)) for name in known}
