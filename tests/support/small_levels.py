"""A teacher's levels of each kind, by their paths without .yaml."""

ONE, TWO = "links: [{length: 1, mass: 1}]", "links: [{length: 1, mass: 1, angle: 150, repeat: 2}]"
RINGS = "rings: [{at: [0.87, -0.5]}, {at: [0.94, 0.34], avoid: true}]"
LEVELS = {
    "a": f"{ONE}\nchallenge: {{kind: targets, energy: 12, {RINGS}, next: more/b.yaml}}",
    "more/b": f"{ONE}\nchallenge: {{kind: targets, {RINGS}, next: c.yaml}}",
    "more/c": f"{ONE}\nchallenge: {{kind: targets, {RINGS}, next: gone.yaml}}",
    "flips": f"{TWO}\nchallenge: {{kind: flips, seconds: 8, energy: 45}}",
    "predict": f"{TWO}\nchallenge: {{kind: predict, ahead: [0.5, 1]}}",
    "balance": "links: [{length: 2, mass: 1}]\nrail: {travel: 2, speed: 6, acceleration: 30}\n"
    "challenge: {kind: balance}",
}
