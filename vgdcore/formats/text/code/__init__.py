"""A grid among the code of a source file or a notebook. Nothing is run."""
