# A person 1.75 m tall, of 70 kg, by the usual tables of body segments.
title:
  en: Turning arm
  de: Der fliegende Arm
  fr: Le bras qui s’envole
  es: El brazo que vuela
caption:
  en: Spin on the spot and let one arm hang loose. It swings out and up, with no muscle at all.
  de: Dreh dich auf der Stelle und lass einen Arm locker hängen.
    Er schwingt hoch, ganz ohne Muskeln.
  fr: Tourne sur toi-même en laissant pendre un bras. Il s’écarte et monte, sans aucun muscle.
  es: Gira sin moverte del sitio y deja un brazo suelto. Se abre y sube sin usar ningún músculo.
invitation:
  en: Pull the hand down to the hip, then let go.
  de: Zieh die Hand zur Hüfte und lass los.
  fr: Ramène la main à la hanche, puis lâche-la.
  es: Baja la mano hasta la cadera y suéltala.

# The chain's plane turns about a vertical axis, and the picture turns with it.
spin:
  rate: 55 rpm
  offset: 0.19   # m from the axis to the shoulder

links:
  - {length: 0.33, rod_mass: 1.96, friction: 0.3}   # the upper arm; friction is in N·m·s/rad
  - {length: 0.44, rod_mass: 1.54, friction: 0.3}   # the forearm and hand

scenery: torso   # or ball, or none
time_scale: 0.6
trail: {seconds: 3, joints: all}
replay: 8
