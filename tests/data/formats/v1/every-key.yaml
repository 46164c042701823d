# Format version 1 with every key. Stored files depend on it: never edit this sample.
version: 1
title: {en: Every key, de: Jeder Schlüssel}
caption: "Three rods: one compound, two alike."
invitation: Catch the lowest bob.
gravity: 3.5
angles_from: horizontal
links:
  - length: 0.7
    bob_mass: 0.3
    rod_mass: 1.1
    rod_center: 0.2
    rod_inertia: 0.06
    angle: 45
    speed: -90
    bob_drag: {linear: 0.01, quadratic: 0.02}
    rod_drag: {linear: 0.03, quadratic: 0.04}
    friction: 0.005
  - {length: 0.25, mass: 0.5, angle: -90, repeat: 2}
spin: {rate: 180, offset: 0.2}
shake: {amplitude: 0.01, frequency: 80}
time_scale: 0.5
trail: {seconds: 3, joints: [1, 3], exposure: true}
ghosts: {count: 500, spread: 0.25, seconds: 1.5, gather: false}
theme: paper
panels: [energy, angles, phase, divergence, modes, map]
overlays: [ruler, stopwatch, velocity, force]
scenery: torso
replay: 30
