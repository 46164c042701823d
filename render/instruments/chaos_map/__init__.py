"""The chaos map as a picture, and as a panel to explore."""
