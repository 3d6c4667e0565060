"""What the page knows and does, with no DOM."""
