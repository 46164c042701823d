"""Challenges. Each is judged from the simulation's ticks, so frames change nothing."""
