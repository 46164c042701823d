"""The Poincaré section: where thousands of ghosts cross it, and where the chain itself does."""
