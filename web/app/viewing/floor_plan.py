"""The document as the painter needs it."""

from __future__ import annotations

import vgdcore as vgd
from app.editing.cells import Box
from app.editing.tools import NAMED_COSTS
from app.session import Session
from vgdcore.drawing.scene import Backdrop, FloorPlan
from vgdcore.drawing.wall_shapes import wall_style


class PlanMaker:
    """Makes a plan for each frame, which copies no cell and looks at none."""

    def __init__(self, session: Session) -> None:
        self._session, self._document = session, session.document
        self._cells_changed(self._document.bounds)
        self._document.on_cells_changed.append(self._cells_changed)

    def plan(self, backdrop: Backdrop | None = None) -> FloorPlan:
        document, setup = self._document, self._document.setup
        return FloorPlan(
            width=setup.width,
            height=setup.height,
            cells=document.cells,
            wall_style=wall_style(setup.diagonals, setup.frame),
            has_water=self._has_water,
            costs=document.costs,
            used_costs=document.used_costs,
            cost_names=NAMED_COSTS,
            start=setup.start,
            goal=setup.goal,
            goals=setup.goals,
            body=setup.body,
            room=self._session.room,
            backdrop=backdrop,
        )

    def _cells_changed(self, box: Box) -> None:
        if box == self._document.bounds:  # no tool lays water
            self._has_water = vgd.WATER in self._document.cells
