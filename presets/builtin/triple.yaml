title: Triple pendulum
caption: A third link makes it wilder still. The small weight at the end moves fastest of all.
invitation: Hold the middle weight and watch the rest.

# A number may carry a unit of its own kind.
links:
  - {length: 90 cm, bob_mass: 2 kg, angle: 130°}
  - {length: 65 cm, bob_mass: 1 kg, angle: 160°}
  - {length: 45 cm, bob_mass: 400 g, angle: 175°}

time_scale: 0.7   # simulated seconds for each second on the screen
trail: {seconds: 8}
