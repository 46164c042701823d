"""The real window: its loop, its input and its log."""
