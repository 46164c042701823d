# The keys of several pendulums. Stored files depend on them.
gravity: 9.81
shake: {amplitude: 0.01, frequency: 2}
pendulums:
  - {label: Earth, shake: {}, links: [{length: 1, bob_mass: 1, angle: 30}]}
  - label: {en: Moon, de: Mond}
    color: "#c0c0c0"
    at: [2.5, 0]
    gravity: 1.62
    spin: {rate: 10}
    sway: {amplitude: 0.02, frequency: 0.5}
    drive: {torque: 0.1}
    links: [{length: 1, bob_mass: 1, angle: 30}, {length: 1, bob_mass: 1}]
