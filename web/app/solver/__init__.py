"""The two ends of the line to the worker, and the work that it does."""
