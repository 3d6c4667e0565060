"""Mazes whose walls stand between their cells, drawn with lines or listed cell by cell."""
