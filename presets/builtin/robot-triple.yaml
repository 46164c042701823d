# The rig of Glück, Eder and Kugi (Automatica, 2013), with its numbers as others quote them.
# The swing-up is this robot's own, and not theirs.
title:
  en: Three links on end
  de: Drei Glieder im Kopfstand
  fr: Trois tiges debout
  es: Tres varillas en pie
caption:
  en: One cart swings three loose links up and balances them.
    Glück, Eder and Kugi did this with a real machine.
  de: Ein Wagen schwingt drei lose Glieder hoch und balanciert sie.
    Glück, Eder und Kugi gelang das mit einer echten Maschine.
  fr: Un chariot redresse trois tiges libres et les tient en équilibre.
    Glück, Eder et Kugi l’ont fait avec une vraie machine.
  es: Un carro levanta tres varillas sueltas y las mantiene en equilibrio.
    Glück, Eder y Kugi lo lograron con una máquina real.
invitation:
  en: Knock it down, and watch it rise again.
  de: Wirf es um und sieh zu, wie es wieder aufsteht.
  fr: Renverse-le, et regarde-le se relever.
  es: Derríbalo y mira cómo vuelve a levantarse.

robot: true
rail: {travel: 0.7, speed: 3, acceleration: 22}   # m each way, m/s, m/s²
links:
  - {length: 0.323, rod_mass: 0.876, rod_center: 0.215, rod_inertia: 0.013, friction: 0.215}
  - {length: 0.419, rod_mass: 0.938, rod_center: 0.269, rod_inertia: 0.024, friction: 0.002}
  - {length: 0.484, rod_mass: 0.553, rod_center: 0.226, rod_inertia: 0.018, friction: 0.002}

time_scale: 0.7
trail: {seconds: 3}
ghosts: {count: 1000, spread: 1, seconds: 0.25}
