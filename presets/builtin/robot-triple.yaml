# The rig of Glück, Eder and Kugi (Automatica, 2013), with its numbers as others quote them.
# The swing-up is this robot's own, and not theirs.
title:
  en: Three links on end
  de: Drei Glieder im Kopfstand
  fr: Trois tiges debout
  es: Tres varillas en pie
caption:
  en: One cart swings three loose links up and balances them.
    Glück, Eder and Kugi did this with a real machine.
  de: Ein Wagen schwingt drei lose Glieder hoch und balanciert sie.
    Glück, Eder und Kugi gelang das mit einer echten Maschine.
  fr: Un chariot redresse trois tiges libres et les tient en équilibre.
    Glück, Eder et Kugi l’ont fait avec une vraie machine.
  es: Un carro levanta tres varillas sueltas y las mantiene en equilibrio.
    Glück, Eder y Kugi lo lograron con una máquina real.
invitation:
  en: Knock it down, and watch it rise again.
  de: Wirf es um und sieh zu, wie es wieder aufsteht.
  fr: Renverse-le, et regarde-le se relever.
  es: Derríbalo y mira cómo vuelve a levantarse.

robot: true
rail: {travel: 0.7, speed: 3, acceleration: 22}   # m each way, m/s, m/s²
links:
  - {length: 0.323, rod_mass: 0.876, rod_center: 0.215, rod_inertia: 0.013, friction: 0.215}
  - {length: 0.419, rod_mass: 0.938, rod_center: 0.269, rod_inertia: 0.024, friction: 0.002}
  - {length: 0.484, rod_mass: 0.553, rod_center: 0.226, rod_inertia: 0.018, friction: 0.002}

time_scale: 0.7
trail: {seconds: 3}
ghosts: {count: 1000, spread: 1, seconds: 0.25}

story:
  en: >-
    Imagine balancing a broom on your hand, with a second broom standing on it and a third on top.
    Now imagine that they all start by hanging down. That is this cart’s task.


    The cart cannot touch the upper links. It reaches them only through the lowest one, so it often
    has to move the wrong way first. It must also stay on its short rail.


    In 2013, Tobias Glück, Andreas Eder and Andreas Kugi described how their real machine in Vienna
    did it. Steering many loose parts with few motors matters for cranes and walking robots too.
  de: >-
    Stell dir vor, du balancierst einen Besen auf der Hand, darauf einen zweiten und obendrauf einen
    dritten. Und am Anfang hängen alle drei nach unten. Das ist die Aufgabe dieses Wagens.


    Die oberen Glieder kann er nicht berühren. Er erreicht sie nur über das unterste und muss darum
    oft zuerst in die scheinbar falsche Richtung fahren. Dabei darf er seine kurze Schiene nicht
    verlassen.


    2013 beschrieben Tobias Glück, Andreas Eder und Andreas Kugi, wie ihre echte Maschine in Wien
    das schaffte. Viele lose Teile mit wenigen Motoren zu lenken, ist auch für Kräne und Laufroboter
    wichtig.
  fr: >-
    Imagine un balai en équilibre sur ta main, un deuxième posé dessus et un troisième tout en haut.
    Imagine maintenant qu’au départ, tous pendent vers le bas. Voilà la tâche de ce chariot.


    Il ne peut pas toucher les tiges du haut. Il ne les atteint que par celle du bas, et doit
    souvent commencer par partir à contresens. Le tout sans quitter son petit rail.


    En 2013, Tobias Glück, Andreas Eder et Andreas Kugi ont décrit comment leur vraie machine, à
    Vienne, y parvenait. Guider beaucoup de pièces avec peu de moteurs sert aussi aux grues et aux
    robots marcheurs.
  es: >-
    Imagina una escoba en equilibrio sobre tu mano, con otra encima y una tercera en lo alto. Ahora
    imagina que todas empiezan colgando hacia abajo. Esa es la tarea de este carro.


    No puede tocar las varillas de arriba. Solo llega a ellas a través de la de abajo, así que a
    menudo debe moverse primero al revés. Y todo sin salirse de su corto riel.


    En 2013, Tobias Glück, Andreas Eder y Andreas Kugi contaron cómo lo logró su máquina real en
    Viena. Guiar muchas piezas sueltas con pocos motores también sirve para grúas y robots que
    caminan.
