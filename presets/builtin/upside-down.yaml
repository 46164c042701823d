title:
  en: Standing on its head
  de: Kopfstand
  fr: Debout à l’envers
  es: De cabeza
caption:
  en: The pivot shakes up and down, too fast to see.
    That alone keeps all three links standing upright.
  de: Das Lager zittert auf und ab, zu schnell fürs Auge.
    Das allein hält alle drei Glieder aufrecht.
  fr: Le pivot vibre de haut en bas, trop vite pour l’œil.
    Cela suffit à tenir les trois tiges debout.
  es: El soporte vibra arriba y abajo, más rápido que la vista.
    Solo eso mantiene en pie las tres varillas.
invitation:
  en: Give it a little push.
  de: Gib ihm einen kleinen Schubs.
  fr: Pousse-le un petit peu.
  es: Dale un empujoncito.

# Set the amplitude to 0 and it falls.
shake:
  amplitude: 12 mm    # from the middle of the stroke to its top
  frequency: 120 Hz

# Friction and drag calm the wobble after a push. They cannot hold the chain up.
links:
  - {repeat: 3, length: 20 cm, bob_mass: 100 g, friction: 0.05, bob_drag: {linear: 0.3}, angle: 145}

time_scale: 0.5   # one whole stroke in each frame at 60 frames a second, so nothing flickers
trail: {seconds: 2, joints: all}
replay: 3
