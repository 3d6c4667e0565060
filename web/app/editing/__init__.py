"""The question being edited: its cells, tools, gestures and undo history."""
