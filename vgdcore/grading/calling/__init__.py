"""Finding the solver in someone's code, and calling it in its own conventions.

To load a file: `script`, `top_level` and `stand_ins`.
To guess at a Convention: `targets`, `demo`, `slots`, `parameters`, `argument_guesses`, `symbols`,
`rebuilding`, `ways`, `returns` and `drawn_paths`.
To put the guesses to tiny mazes: `discovery`, `trying`, `probes`, `demands` and `blame`.
To raise a fixed size: `enlarging`. What the user says instead: `overrides`.
To call it: `pathfinder` and `limits`. To watch it: `noting` and `observing`.
"""
