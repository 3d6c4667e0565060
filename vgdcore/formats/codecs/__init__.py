"""File formats as such, with no maze in them: pixels, arrays and compressed streams."""
