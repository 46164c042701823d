# Copy this file and change it: `swingchain check FILE` tells you about any slip.
title: Double pendulum
caption: One pendulum hangs from another. The rules are simple, but nobody can predict it for long.
invitation: Catch it and throw it.

# Links are listed from the pivot downward. Each needs a length and some mass.
links:
  - length: 1.0     # m
    bob_mass: 1.0   # kg, at the link's far end
    angle: 149      # degrees from straight down, counter-clockwise
  - length: 1.0
    bob_mass: 1.0
    angle: 166      # also from straight down, not from the link above

time_scale: 0.72
trail: {seconds: 1.2}
ghosts: {count: 10000, spread: 6, seconds: 0.4}
