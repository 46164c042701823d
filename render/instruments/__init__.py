"""Live measurements: the panels of graphs, and the tools drawn on the stage."""
