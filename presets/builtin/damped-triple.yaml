title:
  en: Damped triple
  de: Gebremstes Pendel
  fr: Pendule amorti
  es: Péndulo amortiguado
caption:
  en: Three rods and three weights push through the air.
    The air takes their energy until they hang still.
  de: Drei Stäbe und drei Gewichte pflügen durch die Luft.
    Sie nimmt ihnen Energie, bis alles still hängt.
  fr: Trois tiges et trois poids fendent l’air.
    L’air prend leur énergie jusqu’à ce qu’ils s’arrêtent.
  es: Tres varillas y tres pesas se abren paso por el aire.
    El aire les quita energía hasta que se paran.
invitation:
  en: Throw it hard and see how long it lasts.
  de: Wirf es kräftig und sieh, wie lange es schwingt.
  fr: Lance-le fort et vois combien de temps il tient.
  es: Lánzalo con fuerza y mira cuánto dura.

angles_from: horizontal   # 0° points to the right, and 90° straight up

# The air pulls against each bob, and against the middle of each rod, with the force
# (linear + quadratic × speed) × speed. The units are N·s/m and N·s²/m².
links:
  - length: 0.8
    rod_mass: 0.6   # kg, spread evenly along the rod
    bob_mass: 1.0
    angle: 60
    rod_drag: {linear: 0.12, quadratic: 0.02}
    bob_drag: {linear: 0.24, quadratic: 0.03}
  - length: 0.7
    rod_mass: 0.45
    bob_mass: 0.7
    angle: 100
    rod_drag: {linear: 0.1, quadratic: 0.015}
    bob_drag: {linear: 0.2, quadratic: 0.025}
  - length: 0.5
    rod_mass: 0.3
    bob_mass: 0.5
    angle: 30
    rod_drag: {linear: 0.08, quadratic: 0.01}
    bob_drag: {linear: 0.16, quadratic: 0.02}

trail:
  joints: all      # or tip, or link numbers such as [1, 3]
  exposure: true   # the light never fades
  seconds: 0.6
replay: 22
