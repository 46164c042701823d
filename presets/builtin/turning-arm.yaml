# A person 1.75 m tall, of 70 kg, by the usual tables of body segments.
title: Turning arm
caption: Spin on the spot and let one arm hang loose. It swings out and up, with no muscle at all.
invitation: Pull the hand down to the hip, then let go.

# The chain's plane turns about a vertical axis, and the picture turns with it.
spin:
  rate: 55 rpm
  offset: 0.19   # m from the axis to the shoulder

links:
  - {length: 0.33, rod_mass: 1.96, friction: 0.01}   # the upper arm; friction is in N·m·s/rad
  - {length: 0.44, rod_mass: 1.54, friction: 0.01}   # the forearm and hand

scenery: torso
time_scale: 0.6
trail: {seconds: 4}
