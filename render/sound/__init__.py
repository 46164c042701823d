"""What a session sounds like. It only reads: an `Ear` gives cues, and a `Mixer` makes samples."""
