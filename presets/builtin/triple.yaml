title:
  en: Triple pendulum
  de: Dreifachpendel
  fr: Pendule triple
  es: Péndulo triple
caption:
  en: A third link makes it wilder still. The small weight at the end moves fastest of all.
  de: Ein drittes Glied macht es noch wilder. Das kleine Gewicht am Ende ist am schnellsten.
  fr: Une troisième tige le rend encore plus fou. Le petit poids du bout est le plus rapide.
  es: Una tercera varilla lo vuelve aún más loco. La pesa pequeña del extremo es la más rápida.
invitation:
  en: Hold the middle weight and watch the rest.
  de: Halte das mittlere Gewicht fest.
  fr: Tiens le poids du milieu et observe.
  es: Sujeta la pesa del medio y observa.

# A number may carry a unit of its own kind.
links:
  - {length: 90 cm, bob_mass: 2 kg, angle: 130°}
  - {length: 65 cm, bob_mass: 1 kg, angle: 160°}
  - {length: 45 cm, bob_mass: 400 g, angle: 175°}

time_scale: 0.7   # simulated seconds for each second on the screen
trail: {seconds: 8}
settle: 10
