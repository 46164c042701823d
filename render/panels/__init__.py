"""The cards that open beside the stage."""
