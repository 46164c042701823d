"""What a session sounds like. A `Composer` gives cues, and a `Mixer` makes samples of them.

    Snapshot → Composer → Cue → Mixer → the device, a .wav or an .mp4

In the window, a `Speaker` sends the cues to a separate process, which has the mixer and the device.
"""
