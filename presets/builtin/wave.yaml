title:
  en: Pendulum wave
  de: Pendelwelle
  fr: Vague de pendules
  es: Ola de péndulos
caption:
  en: Twenty pendulums weave patterns, each a little quicker than the last.
    Every forty seconds they line up again.
  de: Zwanzig Pendel weben Muster, jedes etwas schneller als das vorige.
    Alle vierzig Sekunden bilden sie wieder eine Reihe.
  fr: Vingt pendules tissent des motifs, chacun un peu plus rapide que le précédent.
    Toutes les quarante secondes, ils se réalignent.
  es: Veinte péndulos tejen figuras, cada uno algo más rápido que el anterior.
    Cada cuarenta segundos vuelven a alinearse.
invitation:
  en: Lift them all and start a new wave.
  de: Heb alle an und starte eine neue Welle.
  fr: Lève-les tous et lance une nouvelle vague.
  es: Levántalos todos y lanza una nueva ola.

# For n swings in 40 s from 45°, the length is g·(10 s / (n·K))², where K is the complete elliptic
# integral of the first kind with modulus sin 22.5°.
pendulums:
  - {at: [0, 0], links: [{length: 0.8335780, bob_mass: 1, angle: 45}]}   # 21 swings
  - {at: [0, 0], links: [{length: 0.7595205, bob_mass: 1, angle: 45}]}   # 22 swings
  - {at: [0, 0], links: [{length: 0.6949110, bob_mass: 1, angle: 45}]}   # 23 swings
  - {at: [0, 0], links: [{length: 0.6382082, bob_mass: 1, angle: 45}]}   # 24 swings
  - {at: [0, 0], links: [{length: 0.5881726, bob_mass: 1, angle: 45}]}   # 25 swings
  - {at: [0, 0], links: [{length: 0.5437987, bob_mass: 1, angle: 45}]}   # 26 swings
  - {at: [0, 0], links: [{length: 0.5042632, bob_mass: 1, angle: 45}]}   # 27 swings
  - {at: [0, 0], links: [{length: 0.4688876, bob_mass: 1, angle: 45}]}   # 28 swings
  - {at: [0, 0], links: [{length: 0.4371081, bob_mass: 1, angle: 45}]}   # 29 swings
  - {at: [0, 0], links: [{length: 0.4084532, bob_mass: 1, angle: 45}]}   # 30 swings
  - {at: [0, 0], links: [{length: 0.3825264, bob_mass: 1, angle: 45}]}   # 31 swings
  - {at: [0, 0], links: [{length: 0.3589921, bob_mass: 1, angle: 45}]}   # 32 swings
  - {at: [0, 0], links: [{length: 0.3375646, bob_mass: 1, angle: 45}]}   # 33 swings
  - {at: [0, 0], links: [{length: 0.3179999, bob_mass: 1, angle: 45}]}   # 34 swings
  - {at: [0, 0], links: [{length: 0.3000881, bob_mass: 1, angle: 45}]}   # 35 swings
  - {at: [0, 0], links: [{length: 0.2836481, bob_mass: 1, angle: 45}]}   # 36 swings
  - {at: [0, 0], links: [{length: 0.2685229, bob_mass: 1, angle: 45}]}   # 37 swings
  - {at: [0, 0], links: [{length: 0.2545761, bob_mass: 1, angle: 45}]}   # 38 swings
  - {at: [0, 0], links: [{length: 0.2416883, bob_mass: 1, angle: 45}]}   # 39 swings
  - {at: [0, 0], links: [{length: 0.2297549, bob_mass: 1, angle: 45}]}   # 40 swings

trail: {seconds: 0.7}
settle: 8
