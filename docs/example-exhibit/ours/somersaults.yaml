title:
  en: Somersaults
  de: Überschläge
  nl: Salto’s
caption:
  en: How often can you make it go over the top in fifteen seconds?
  de: Wie oft bringst du es in fünfzehn Sekunden zum Überschlag?
  nl: Hoe vaak krijg jij hem in vijftien seconden over de kop?

links:
  - {length: 70 cm, bob_mass: 2 kg, angle: 100}
  - {length: 50 cm, bob_mass: 500 g, angle: 100}

challenge: {kind: flips, seconds: 15}
