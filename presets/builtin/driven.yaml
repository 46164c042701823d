# `swingchain section driven --duration 1000` writes a thousand of its dots as CSV.
title:
  en: A strange attractor
  de: Ein seltsamer Attraktor
  fr: Un attracteur étrange
  es: Un atractor extraño
caption:
  en: A motor pushes in perfect rhythm, yet the swing never repeats.
    Still, every beat lands on the same folded shape.
  de: Ein Motor schiebt genau im Takt, doch der Schwung wiederholt sich nie.
    Trotzdem landet jeder Takt auf derselben gefalteten Form.
  fr: Un moteur pousse en cadence, mais le mouvement ne se répète jamais.
    Pourtant, chaque battement tombe sur la même forme plissée.
  es: Un motor empuja a ritmo exacto, pero el vaivén nunca se repite.
    Aun así, cada ciclo cae sobre la misma forma plegada.
invitation:
  en: Throw it, and watch its dots return to the shape.
  de: Wirf es und sieh, wie seine Punkte zur Form zurückkehren.
  fr: Lance-le et regarde ses points revenir sur la forme.
  es: Lánzalo y mira cómo sus puntos vuelven a la forma.

# The pendulum of Taylor's Classical Mechanics, with a fifth of its friction, which opens the folds.
# With his friction of 4.71239, the period doubles between torques of 94.2 and 95.8, and again by 96.
gravity: 88.82644                       # 9π², so that small swings have 1.5 Hz
drive: {torque: 106.6, frequency: 1}    # 1.2 times the weight's greatest torque
links:
  - {length: 1, bob_mass: 1, friction: 0.9425, angle: -90}

time_scale: 0.45
trail: {seconds: 0.5}
panels: [section]
