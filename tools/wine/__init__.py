"""Runs the Windows build under Wine. Wine is not Windows, but it runs the same binaries."""
