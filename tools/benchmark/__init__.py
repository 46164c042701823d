"""Benchmarks, one module for each part. docs/performance.md has the figures and the method."""
