"""Widgets for mouse, finger and keyboard; the dock that places panels; titles and notices."""
