title:
  en: Quick hands
  de: Flinke Hände
  fr: Mains agiles
  es: Manos rápidas
caption:
  en: This pole is as tall as a broom. Move before it leans far.
  de: Diese Stange ist so lang wie ein Besen. Fahr los, bevor sie weit kippt.
  fr: Cette perche a la taille d’un balai. Déplace le chariot avant qu’elle ne penche trop.
  es: Esta pértiga mide como una escoba. Mueve el carro antes de que se incline mucho.
invitation:
  en: How long can you keep it up?
  de: Wie lange hältst du sie oben?
  fr: Combien de temps tiendras-tu ?
  es: ¿Cuánto tiempo aguantas?

# The ball is light, so the air slows its fall.
links:
  - {length: 1.4, mass: 0.2, bob_drag: {linear: 0.24}}
rail: {travel: 1.1, speed: 5, acceleration: 40}

trail: {seconds: 1}

challenge:
  kind: balance
  seconds: 20
  # A simulated player who sees 250 ms late holds it by aiming 0.4 s ahead of the tip.
  stars: [4, 10, 20]
  lesson:
    en: You need about a quarter of a second to react. The robot corrects 240 times a second.
    de: Du reagierst in etwa einer Viertelsekunde. Der Roboter korrigiert 240-mal pro Sekunde.
    fr: Tu réagis en un quart de seconde environ. Le robot corrige 240 fois par seconde.
    es: Tú reaccionas en un cuarto de segundo, más o menos. El robot corrige 240 veces por segundo.

story:
  en: >-
    News of a lean must travel from your eyes to your brain and on to your hand. Meanwhile, the pole
    keeps falling.


    That delay is why you can balance a broom on your finger, but hardly a pencil.
  de: >-
    Die Nachricht von der Neigung muss vom Auge ins Gehirn und weiter zur Hand. Inzwischen fällt die
    Stange weiter.


    Wegen dieser Verzögerung kannst du einen Besen auf dem Finger balancieren, aber kaum einen
    Bleistift.
  fr: >-
    L’alerte doit aller de tes yeux à ton cerveau, puis à ta main. Pendant ce temps, la perche
    continue de tomber.


    À cause de ce retard, tu peux tenir un balai en équilibre sur ton doigt, mais guère un crayon.
  es: >-
    El aviso tiene que viajar de tus ojos al cerebro y de ahí a la mano. Mientras tanto, la pértiga
    sigue cayendo.


    Por ese retraso puedes equilibrar una escoba sobre el dedo, pero difícilmente un lápiz.
