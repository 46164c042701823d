"""The programs made of a stage: the workbench, the exhibit, and exports to files."""
