"""Grids kept inside something else: JSON or a workbook."""
