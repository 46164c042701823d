title:
  en: The butterfly effect
  de: Der Schmetterlingseffekt
  fr: L’effet papillon
  es: El efecto mariposa
caption:
  en: These pendulums start just a millionth of a degree apart.
    They move as one, then each goes its own way.
  de: Diese Pendel starten nur ein millionstel Grad auseinander.
    Erst schwingen sie wie eines, dann trennen sie sich.
  fr: Ces pendules partent à un millionième de degré d’écart.
    Ils ne font qu’un, puis chacun suit son chemin.
  es: Estos péndulos parten a una millonésima de grado de distancia.
    Van como uno solo y luego se separan.
invitation:
  en: Throw it and count until they part.
  de: Wirf es und zähle, bis sie sich trennen.
  fr: Lance-le et compte avant qu’ils se séparent.
  es: Lánzalo y cuenta hasta que se separen.

# Of 2,000 random starts, this one magnified a small difference soonest.
links:
  - {length: 0.5, bob_mass: 1, angle: 145}
  - {length: 0.5, bob_mass: 1, angle: -109}

# Ghosts are copies that start almost alike. Up to 24 are drawn as whole chains.
ghosts:
  count: 8
  spread: 0.000001   # degrees between the first ghost and the last
  seconds: 0.25      # the half-life of their light

time_scale: 0.7
trail: {seconds: 0.5}
panels: [divergence]
replay: 10   # simulated seconds after which it starts again, unless someone has touched it
settle: 10
