"""Finding the solver in someone's code, and calling it in its own conventions.

`script` and `top_level` load a file; `targets`, `parameters`, `symbols` and `returns` list the ways
in which it might be called; `discovery` tries them; and a `Pathfinder` makes the calls.
"""
