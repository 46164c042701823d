title:
  en: The balancing robot
  de: Der Balancierroboter
  fr: Le robot équilibriste
  es: El robot equilibrista
caption:
  en: The robot moves only the cart, yet stands the pendulum on end.
    Without its tiny corrections, the glowing copies fall.
  de: Der Roboter bewegt nur den Wagen und stellt das Pendel doch auf.
    Ohne seine winzigen Korrekturen fallen die leuchtenden Kopien um.
  fr: Le robot ne bouge que le chariot, et pourtant il dresse le pendule.
    Sans ses infimes corrections, les copies lumineuses tombent.
  es: El robot solo mueve el carro, y aun así levanta el péndulo.
    Sin sus diminutas correcciones, las copias luminosas se caen.
invitation:
  en: Nudge it, or knock it down.
  de: Stups es an oder wirf es um.
  fr: Pousse-le un peu, ou renverse-le.
  es: Dale un toque o derríbalo.

# The robot plans for whatever chain it is given, so try other lengths and masses.
robot: true
rail:
  travel: 1.0        # m each way from the middle
  speed: 4           # m/s
  acceleration: 25   # m/s²
links:
  - {length: 50 cm, rod_mass: 200 g, bob_mass: 500 g, friction: 0.01}
  - {length: 70 cm, rod_mass: 200 g, bob_mass: 500 g, friction: 0.01}

time_scale: 0.7
trail: {seconds: 3, joints: all}
ghosts: {count: 2000, spread: 2, seconds: 0.25}   # they ride the same cart, but nobody corrects them
