"""What grids and boards are made of: steps, and whole grids of cells as bytes and big ints."""
