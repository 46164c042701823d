"""What the physics raises."""


class SimulationError(ArithmeticError):
    """The motion cannot be followed any further. The message names the cause."""
