"""Exhibit files: their settings, opening hours and the programme that they play."""
