"""Many queries on one grid: a graph of its corners, contracted down to a small core."""

from vgdcore.index.index import Index

__all__ = ["Index"]
