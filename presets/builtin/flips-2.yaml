title:
  en: On a budget
  de: Sparsam
  fr: À l’économie
  es: Con lo justo
caption:
  en: Now the energy is limited. Spend it where it counts.
  de: Jetzt ist die Energie knapp. Setz sie klug ein.
  fr: Cette fois, l’énergie est limitée. Place-la au bon endroit.
  es: Ahora la energía es limitada. Gástala donde más rinde.
invitation:
  en: Which link is worth lifting?
  de: Welches Glied lohnt sich zu heben?
  fr: Quel bras vaut-il mieux lever ?
  es: ¿Qué brazo conviene levantar?

links:
  - {length: 1, mass: 3, angle: 20}
  - {length: 0.5, mass: 0.5, angle: 40}

trail: {seconds: 1.5, joints: all}

challenge:
  kind: flips
  seconds: 15
  energy: 18   # J above hanging
  stars: [4, 11, 18]
  next: flips-3
  lesson:
    en: The light link is cheap to lift, and the heavy one keeps it whirling.
    de: Das leichte Glied hebt sich billig, das schwere hält es in Schwung.
    fr: Le bras léger coûte peu à lever, et le lourd le fait tourner.
    es: Subir el brazo ligero cuesta poco, y el pesado lo hace girar.
