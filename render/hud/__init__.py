"""Words over the stage: titles, hints, notices and help."""
