# `swingchain n-link --links 30` shares the same length and mass among thirty links.
title: Chain of beads
caption: Every bead tugs on its neighbours. Energy runs up and down the chain, but the total never changes.
invitation: Grab a bead in the middle.

links:
  - length: 0.25
    bob_mass: 0.25
    angle: 115
    repeat: 8   # this link, eight times

time_scale: 0.7
trail: {seconds: 1.5, joints: all}
