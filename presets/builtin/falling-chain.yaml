title:
  en: Faster than falling
  de: Schneller als der freie Fall
  fr: Plus vite que la chute libre
  es: Más rápido que la caída libre
caption:
  en: A ball and the end of a chain are dropped together.
    The chain wins, because the bend tugs its end down.
  de: Ein Ball und ein Kettenende fallen gleichzeitig los.
    Die Kette gewinnt, denn ihr Bogen zieht das Ende nach unten.
  fr: On lâche ensemble une balle et le bout d’une chaîne.
    La chaîne gagne, car son pli tire le bout vers le bas.
  es: Una bola y la punta de una cadena se sueltan a la vez.
    Gana la cadena, porque su curva tira de la punta.
invitation:
  en: Lift the end and drop it.
  de: Heb das Ende hoch und lass es fallen.
  fr: Soulève le bout et lâche-le.
  es: Levanta la punta y suéltala.

# Down from the pivot, round a bend, and up again. `&bead` names a link, and `<<: *bead` copies it.
links:
  - &bead {length: 5 cm, bob_mass: 10 g, friction: 0.0002, angle: 5, repeat: 8}
  - {<<: *bead, angle: 25, repeat: 1}
  - {<<: *bead, angle: 65, repeat: 1}
  - {<<: *bead, angle: 115, repeat: 1}
  - {<<: *bead, angle: 155, repeat: 1}
  - {<<: *bead, angle: 177, repeat: 28}

scenery: ball     # it is dropped beside the chain's end whenever the chain is let go
time_scale: 0.17
trail: {seconds: 0.25}
replay: 1.2
settle: 1
