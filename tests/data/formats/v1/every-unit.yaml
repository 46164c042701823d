# every-key.yaml with a unit on every number. Stored files depend on it: never edit this sample.
version: 1
title:
  en: Every key
  de: Jeder Schlüssel
caption: >
  Three rods: one compound,
  two alike.
invitation: Catch the lowest bob.
gravity: 350 cm/s²
angles_from: horizontal
links:
  - length: 70 cm
    bob_mass: 300 g
    rod_mass: 1.1 kg
    rod_center: 200 mm
    rod_inertia: 600000 g·cm²
    angle: 45°
    speed: -15 rpm
    bob_drag: {linear: 0.01 N·s/m, quadratic: 0.02 N·s²/m²}
    rod_drag: {linear: 30 g/s, quadratic: 0.04 kg/m}
    friction: 0.005 N·m·s/rad
  - &lower {length: 0.25 m, mass: 0.5 kg, angle: -0.25 turn}
  - *lower
spin: {rate: 30 rpm, offset: 20 cm}
shake: {amplitude: 10 mm, frequency: 80 Hz}
time_scale: 50%
trail: {seconds: 3 s, joints: [1, 3], exposure: yes}
ghosts: {count: 500, spread: 0.25 deg, seconds: 1500 ms, gather: no}
theme: paper
panels: [energy, angles, phase, divergence, modes, map]
overlays: [ruler, stopwatch, velocity, force]
scenery: torso
replay: 0.5 min
