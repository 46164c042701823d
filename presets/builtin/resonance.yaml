# To let a machine try instead, add `sway: {amplitude: 5 cm, frequency: 0.5}`.
title:
  en: Find the rhythm
  de: Finde den Takt
  fr: Trouve le rythme
  es: Encuentra el ritmo
caption:
  en: Tiny pushes add up to a big swing, but only in the right rhythm.
    Here that is once every two seconds.
  de: Winzige Stöße ergeben einen großen Schwung, aber nur im richtigen Takt.
    Hier heißt das einmal alle zwei Sekunden.
  fr: De petites poussées font un grand balancement, mais seulement au bon rythme.
    Ici, c’est une fois toutes les deux secondes.
  es: Pequeños empujones suman un gran vaivén, pero solo al ritmo justo.
    Aquí es una vez cada dos segundos.
invitation:
  en: Move the pivot gently from side to side.
  de: Bewege die Aufhängung sanft hin und her.
  fr: Déplace doucement le pivot de gauche à droite.
  es: Mueve el pivote suavemente de lado a lado.

links:
  - {length: 0.97, bob_mass: 1, friction: 0.2, angle: 25}   # left alone, it shows its own rhythm

trail: {seconds: 2}
panels: [energy, angles]
replay: 24
settle: 8
recover: 20

story:
  en: >-
    This pendulum has a favourite rhythm: there and back in about two seconds. Move the point that
    it hangs from in that rhythm, and the swing grows. Shake it much faster, and surprisingly little
    happens.


    A push at the right moment adds to all the pushes before it. A push at the wrong moment undoes
    them. Timing matters more than strength, as you know if you have ever pushed a friend on a
    swing.


    When London’s Millennium Bridge opened in 2000, people’s steps fed its sideways sway. It had to
    close until engineers had fitted brakes that soak up the motion.
  de: >-
    Dieses Pendel hat einen Lieblingstakt: hin und zurück in etwa zwei Sekunden. Bewegst du die
    Aufhängung in diesem Takt, wächst der Schwung. Rüttelst du viel schneller, passiert erstaunlich
    wenig.


    Ein Stoß im richtigen Moment kommt zu allen früheren hinzu. Ein Stoß im falschen macht sie
    zunichte. Der Zeitpunkt zählt mehr als die Kraft. Das kennst du, wenn du schon einmal jemanden
    auf der Schaukel angeschubst hast.


    Als im Jahr 2000 die Londoner Millennium Bridge öffnete, schaukelten die Schritte der Menschen
    sie seitlich auf. Sie musste schließen, bis Dämpfer eingebaut waren, die die Bewegung schlucken.
  fr: >-
    Ce pendule a un rythme préféré : un aller-retour en deux secondes environ. Déplace son point
    d’attache à ce rythme, et le balancement grandit. Secoue-le bien plus vite, et il ne se passe
    presque rien.


    Une poussée au bon moment s’ajoute à toutes les précédentes. Au mauvais moment, elle les défait.
    Le rythme compte plus que la force, tu le sais si tu as déjà poussé quelqu’un sur une
    balançoire.


    À son ouverture en 2000, la passerelle du Millénaire, à Londres, s’est mise à osciller sous les
    pas des promeneurs. Il a fallu la fermer pour y poser des amortisseurs.
  es: >-
    Este péndulo tiene un ritmo favorito: ida y vuelta en unos dos segundos. Mueve a ese ritmo el
    punto del que cuelga y el vaivén crece. Si lo agitas mucho más rápido, apenas pasa nada.


    Un empujón a tiempo se suma a todos los anteriores. Uno a destiempo los deshace. El momento
    importa más que la fuerza, como sabrás si has empujado a alguien en un columpio.


    Cuando el Puente del Milenio de Londres abrió en el año 2000, los pasos de la gente lo hicieron
    balancearse. Hubo que cerrarlo hasta instalar amortiguadores que absorbieran el movimiento.
