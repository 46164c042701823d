"""The steps of `tools/bundle.py`, and a trial of what it builds."""
