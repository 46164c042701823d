title:
  en: Short and long
  de: Kurz und lang
  fr: Court et long
  es: Corto y largo
caption:
  en: A longer pendulum swings more slowly. At four times the length, a swing takes twice as long.
  de: Ein längeres Pendel schwingt langsamer.
    Bei vierfacher Länge dauert eine Schwingung doppelt so lange.
  fr: Un pendule plus long oscille plus lentement.
    Quatre fois plus long, il met deux fois plus de temps.
  es: Un péndulo más largo oscila más despacio. Si es cuatro veces más largo, tarda el doble.
invitation:
  en: Count the short one's swings while the long one makes five.
  de: Zähle die Schwingungen des kurzen, während das lange fünf macht.
  fr: Compte les allers-retours du court pendant que le long en fait cinq.
  es: Cuenta los vaivenes del corto mientras el largo hace cinco.

pendulums:   # `at` is the pivot, in m; without it, each would get room for a whole turn
  - {label: 25 cm, at: [0, 0], links: [{length: 25 cm, bob_mass: 1, angle: 20}]}
  - {label: 50 cm, at: [0.55, 0], links: [{length: 50 cm, bob_mass: 1, angle: 20}]}
  - {label: 1 m, at: [1.15, 0], links: [{length: 1 m, bob_mass: 1, angle: 20}]}

trail: {seconds: 0.6}
overlays: [ruler, stopwatch]
settle: 8
