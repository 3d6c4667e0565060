"""The solvers, which all work on exact integer keys."""
