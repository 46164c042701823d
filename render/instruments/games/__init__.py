"""The scoreboard of a challenge."""
