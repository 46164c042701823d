"""Results as files: films, sheets and tables."""
