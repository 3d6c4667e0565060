"""A question about a maze, and its answer. The library, the command and the page all ask it."""
