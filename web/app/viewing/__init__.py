"""What the page shows of a maze, with no DOM."""
