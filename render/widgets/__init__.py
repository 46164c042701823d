"""One small set of widgets, for mouse, finger and keyboard."""
