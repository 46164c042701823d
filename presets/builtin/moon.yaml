# The links, the start and the time scale are those of `double`.
title:
  en: On the Moon
  de: Auf dem Mond
  fr: Sur la Lune
  es: En la Luna
caption:
  en: The Moon pulls with only a sixth of the Earth's gravity.
    The same pendulum does the same dance, but slowly.
  de: Der Mond zieht nur ein Sechstel so stark wie die Erde.
    Dasselbe Pendel tanzt denselben Tanz, nur langsam.
  fr: La Lune attire six fois moins fort que la Terre.
    Le même pendule fait la même danse, mais au ralenti.
  es: La Luna atrae seis veces menos que la Tierra. El mismo péndulo baila igual, pero despacio.
invitation:
  en: Send it over the top with a gentle toss.
  de: Wirf es sanft über den höchsten Punkt.
  fr: Fais-lui faire un tour d’un geste léger.
  es: Haz que dé la vuelta con un toque suave.

gravity: moon   # or earth, mars, jupiter, or a number in m/s²

links:
  - {length: 1.0, bob_mass: 1.0, angle: 149}
  - {length: 1.0, bob_mass: 1.0, angle: 166}

time_scale: 0.72
theme: contrast   # or night, or paper
trail: {seconds: 3}
ghosts: {count: 4000, spread: 10, seconds: 1}
settle: 20
