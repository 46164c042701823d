title:
  en: The tall pole
  de: Die lange Stange
  fr: La grande perche
  es: La pértiga larga
caption:
  en: This pole is eight metres tall. Move the cart the way that it leans.
  de: Diese Stange ist acht Meter hoch. Fahr den Wagen dorthin, wohin sie kippt.
  fr: Cette perche mesure huit mètres. Déplace le chariot du côté où elle penche.
  es: Esta pértiga mide ocho metros. Mueve el carro hacia donde se inclina.
invitation:
  en: How long can you keep it up?
  de: Wie lange hältst du sie oben?
  fr: Combien de temps tiendras-tu ?
  es: ¿Cuánto tiempo aguantas?

# The ball is light, so the air slows its fall.
links:
  - {length: 8, mass: 0.2, bob_drag: {linear: 0.24}}
rail: {travel: 4.8, speed: 16, acceleration: 80}

trail: {seconds: 1}

challenge:
  kind: balance
  seconds: 20
  stars: [8, 14, 20]
  next: balance-2
  lesson:
    en: You see a lean, and correct it. That is feedback, and a robot does the same.
    de: Du siehst sie kippen und steuerst nach. Das ist Rückkopplung, wie beim Roboter.
    fr: Tu la vois pencher et tu corriges. C’est la rétroaction, comme chez un robot.
    es: Ves que se inclina y corriges. Eso es realimentación, igual que en un robot.
