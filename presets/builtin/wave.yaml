title:
  en: Pendulum wave
  de: Pendelwelle
  fr: Vague de pendules
  es: Ola de péndulos
caption:
  en: Twenty pendulums weave patterns, each a little quicker than the last.
    Every fifty seconds they line up again.
  de: Zwanzig Pendel weben Muster, jedes etwas schneller als das vorige.
    Alle fünfzig Sekunden bilden sie wieder eine Reihe.
  fr: Vingt pendules tissent des motifs, chacun un peu plus rapide que le précédent.
    Toutes les cinquante secondes, ils se réalignent.
  es: Veinte péndulos tejen figuras, cada uno algo más rápido que el anterior.
    Cada cincuenta segundos vuelven a alinearse.
invitation:
  en: Lift them all and start a new wave.
  de: Heb alle an und starte eine neue Welle.
  fr: Lève-les tous et lance une nouvelle vague.
  es: Levántalos todos y lanza una nueva ola.

# For n swings in 50 s from 45°, the length is g·(12.5 s / (n·K))², where K is the complete elliptic
# integral of the first kind with modulus sin 22.5°. A quicker wave would flicker.
pendulums:
  - {at: [0, 0], links: [{length: 2.2437006, bob_mass: 1, angle: 45}]}   # 16 swings
  - {at: [0, 0], links: [{length: 1.9874995, bob_mass: 1, angle: 45}]}   # 17 swings
  - {at: [0, 0], links: [{length: 1.7728005, bob_mass: 1, angle: 45}]}   # 18 swings
  - {at: [0, 0], links: [{length: 1.5911007, bob_mass: 1, angle: 45}]}   # 19 swings
  - {at: [0, 0], links: [{length: 1.4359684, bob_mass: 1, angle: 45}]}   # 20 swings
  - {at: [0, 0], links: [{length: 1.3024656, bob_mass: 1, angle: 45}]}   # 21 swings
  - {at: [0, 0], links: [{length: 1.1867507, bob_mass: 1, angle: 45}]}   # 22 swings
  - {at: [0, 0], links: [{length: 1.0857984, bob_mass: 1, angle: 45}]}   # 23 swings
  - {at: [0, 0], links: [{length: 0.9972003, bob_mass: 1, angle: 45}]}   # 24 swings
  - {at: [0, 0], links: [{length: 0.9190198, bob_mass: 1, angle: 45}]}   # 25 swings
  - {at: [0, 0], links: [{length: 0.8496854, bob_mass: 1, angle: 45}]}   # 26 swings
  - {at: [0, 0], links: [{length: 0.7879113, bob_mass: 1, angle: 45}]}   # 27 swings
  - {at: [0, 0], links: [{length: 0.7326369, bob_mass: 1, angle: 45}]}   # 28 swings
  - {at: [0, 0], links: [{length: 0.6829814, bob_mass: 1, angle: 45}]}   # 29 swings
  - {at: [0, 0], links: [{length: 0.6382082, bob_mass: 1, angle: 45}]}   # 30 swings
  - {at: [0, 0], links: [{length: 0.5976976, bob_mass: 1, angle: 45}]}   # 31 swings
  - {at: [0, 0], links: [{length: 0.5609251, bob_mass: 1, angle: 45}]}   # 32 swings
  - {at: [0, 0], links: [{length: 0.5274448, bob_mass: 1, angle: 45}]}   # 33 swings
  - {at: [0, 0], links: [{length: 0.4968749, bob_mass: 1, angle: 45}]}   # 34 swings
  - {at: [0, 0], links: [{length: 0.4688876, bob_mass: 1, angle: 45}]}   # 35 swings

trail: {seconds: 1}
settle: 8
