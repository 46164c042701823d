title:
  en: Heavy above, light below
  de: Oben schwer, unten leicht
  nl: Boven zwaar, onder licht
caption:
  en: The heavy weight swings calmly. The light ones below it are whipped about.
  de: Das schwere Gewicht schwingt ruhig. Die leichten darunter werden herumgewirbelt.
  nl: Het zware gewicht slingert rustig. De lichte eronder worden rondgezwiept.
invitation:
  en: Lift the big weight and let go.
  de: Heb das große Gewicht an und lass los.
  nl: Til het grote gewicht op en laat los.
story:   # behind the More button; an empty line starts a paragraph
  en: |
    The big weight is ten times as heavy as the next one. It hardly notices what hangs below it, and swings almost like the pendulum of a clock.

    Each swing hands a little energy down the chain. What is little to a heavy weight is a lot to a light one, so the small weights race round.

    A whip works like this too. It grows thinner towards its tip, which ends up faster than sound.
  de: |
    Das große Gewicht ist zehnmal so schwer wie das nächste. Es merkt kaum, was unter ihm hängt, und schwingt fast wie das Pendel einer Uhr.

    Jeder Schwung reicht etwas Energie nach unten weiter. Was für ein schweres Gewicht wenig ist, ist für ein leichtes viel: Die kleinen rasen herum.

    So arbeitet auch eine Peitsche. Sie wird zur Spitze hin dünner, und die ist am Ende schneller als der Schall.
  nl: |
    Het grote gewicht is tien keer zo zwaar als het volgende. Het merkt nauwelijks wat eronder hangt en slingert bijna als de slinger van een klok.

    Elke zwaai geeft wat energie door naar beneden. Wat weinig is voor een zwaar gewicht, is veel voor een licht: de kleine razen rond.

    Zo werkt een zweep ook. Die wordt naar de punt toe dunner, en de punt gaat uiteindelijk sneller dan het geluid.
picture: whip.svg   # a path from this file

links:
  - {length: 80 cm, bob_mass: 4 kg, angle: 110}
  - {length: 50 cm, bob_mass: 400 g, angle: 150}
  - {length: 30 cm, bob_mass: 200 g, angle: 170}

time_scale: 0.7
trail: {seconds: 3}
