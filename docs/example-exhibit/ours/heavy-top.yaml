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

links:
  - {length: 80 cm, bob_mass: 4 kg, angle: 110}
  - {length: 50 cm, bob_mass: 400 g, angle: 150}
  - {length: 30 cm, bob_mass: 200 g, angle: 170}

time_scale: 0.7
trail: {seconds: 3}
