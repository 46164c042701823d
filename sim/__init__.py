"""The physics: chains, their motion and their energy."""
