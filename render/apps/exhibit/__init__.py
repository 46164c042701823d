"""What visitors of an exhibit see and touch."""
