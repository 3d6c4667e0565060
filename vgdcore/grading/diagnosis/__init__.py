"""Why a solver fails. Each symptom gets its own cause, and nothing is named without evidence.

The evidence is of four kinds: a `remedies` experiment that cures the failures; one of the `models`
that fails in just the same way; `patterns` in which mazes fail; and what is seen inside the solver
(`faulty_lines`, `overshooting`, `heap_faults`, `search_order`).
"""
