"""The window of `swingchain run`: the stage with its controls."""
