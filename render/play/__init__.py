"""A pendulum being played with: its time, hands and history. Nothing here draws."""
