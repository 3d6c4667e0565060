"""Grading a pathfinder: mazes built to break it, the smallest that does, and the cause.

`calling` finds and calls the solver, `suite` has the mazes, `procedure` runs them, `diagnosis`
explains what fails, and `checks` and `report` tell of it.
"""

from typing import TYPE_CHECKING

from vgdcore.lazy import import_on_first_use

if TYPE_CHECKING:
    from vgdcore.grading.calling.adapter import CallingError
    from vgdcore.grading.grading_function import grade

import_on_first_use()

__all__ = ["CallingError", "grade"]
