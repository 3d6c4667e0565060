"""From lines of text to a sheet: which lines are rows, and where their cells are."""
