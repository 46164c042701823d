title: Damped triple
caption: Three rods and three weights push through the air. The air takes their energy until they hang still.
invitation: Throw it hard and see how long it lasts.

angles_from: horizontal   # 0° points to the right, and 90° straight up

# The air pulls against each bob, and against the middle of each rod, with the force
# (linear + quadratic × speed) × speed. The units are N·s/m and N·s²/m².
links:
  - length: 0.8
    rod_mass: 0.6   # kg, spread evenly along the rod
    bob_mass: 1.0
    angle: 60
    rod_drag: {linear: 0.06, quadratic: 0.02}
    bob_drag: {linear: 0.12, quadratic: 0.03}
  - length: 0.7
    rod_mass: 0.45
    bob_mass: 0.7
    angle: 100
    rod_drag: {linear: 0.05, quadratic: 0.015}
    bob_drag: {linear: 0.1, quadratic: 0.025}
  - length: 0.5
    rod_mass: 0.3
    bob_mass: 0.5
    angle: 30
    rod_drag: {linear: 0.04, quadratic: 0.01}
    bob_drag: {linear: 0.08, quadratic: 0.02}

trail: {seconds: 9, joints: all}   # or tip, or link numbers such as [1, 3]
