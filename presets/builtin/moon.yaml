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
story:
  en: >-
    This double pendulum swings on the Moon. Look at the Earth in the sky: the same pendulum was let
    go there at the same moment, and it is in much more of a hurry.


    The Moon has far less mass than the Earth, and its gravity is only a sixth as strong. Everything
    falls more gently, so each swing takes about two and a half times as long.


    The Apollo astronauts felt this as they bounded along in their heavy suits. On Earth, scientists
    long used pendulums to measure how gravity differs from place to place.
  de: >-
    Dieses Doppelpendel schwingt auf dem Mond. Schau zur Erde am Himmel: Dort wurde das gleiche
    Pendel im selben Moment losgelassen, und es hat es viel eiliger.


    Der Mond hat viel weniger Masse als die Erde, und seine Schwerkraft ist nur ein Sechstel so
    stark. Alles fällt sanfter, darum dauert jede Schwingung etwa zweieinhalbmal so lange.


    Das spürten die Apollo-Astronauten, als sie in ihren schweren Anzügen umherhüpften. Auf der Erde
    maß man lange mit Pendeln, wie sich die Schwerkraft von Ort zu Ort ändert.
  fr: >-
    Ce pendule double se balance sur la Lune. Regarde la Terre dans le ciel : le même pendule y a
    été lâché au même instant, et il est bien plus pressé.


    La Lune a beaucoup moins de masse que la Terre, et sa pesanteur est six fois plus faible. Tout
    tombe plus doucement : chaque balancement dure environ deux fois et demie plus longtemps.


    Les astronautes d’Apollo l’ont senti en bondissant dans leurs lourds scaphandres. Sur Terre, les
    pendules ont longtemps servi à mesurer comment la pesanteur change d’un lieu à l’autre.
  es: >-
    Este péndulo doble oscila en la Luna. Mira la Tierra en el cielo: allí se soltó el mismo péndulo
    en el mismo instante, y tiene mucha más prisa.


    La Luna tiene mucha menos masa que la Tierra, y su gravedad es solo una sexta parte. Todo cae
    con más suavidad, así que cada vaivén dura unas dos veces y media lo que en la Tierra.


    Los astronautas del Apolo lo notaron al avanzar a saltos con sus pesados trajes. En la Tierra,
    los péndulos sirvieron mucho tiempo para medir cómo cambia la gravedad de un lugar a otro.

gravity: moon   # or earth, mars, jupiter, or a number in m/s²

links:
  - {length: 1.0, bob_mass: 1.0, angle: 149}
  - {length: 1.0, bob_mass: 1.0, angle: 166}

time_scale: 0.72
scenery: moon   # on the Earth in its sky, the same chain is let go at the same moment
pivot: movable
trail: {seconds: 3}
ghosts: {count: 4000, spread: 20, seconds: 1.2}
settle: 20
