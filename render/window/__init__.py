"""The real window: the display, its events and the frame loop."""
