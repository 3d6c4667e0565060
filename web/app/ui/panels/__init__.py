"""The panels under “Explore”, one a file."""
