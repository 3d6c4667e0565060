"""Grids kept inside something else: source code, a notebook, JSON, an array or a workbook."""
