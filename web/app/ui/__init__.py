"""The DOM: canvas, controls and dialogs."""
