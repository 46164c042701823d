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
  # A simulated player who sees 250 ms late holds it by following the tip.
  stars: [8, 14, 20]
  next: balance-2
  lesson:
    en: You see a lean, and correct it. That is feedback, and a robot does the same.
    de: Du siehst sie kippen und steuerst nach. Das ist Rückkopplung, wie beim Roboter.
    fr: Tu la vois pencher et tu corriges. C’est la rétroaction, comme chez un robot.
    es: Ves que se inclina y corriges. Eso es realimentación, igual que en un robot.

story:
  en: >-
    A tall pole tips slowly, which gives you time. When it leans, drive the cart back underneath the
    ball.


    A self-balancing scooter does this for its rider. Lean forward, and its wheels roll forward to
    catch you.
  de: >-
    Eine hohe Stange kippt langsam, das gibt dir Zeit. Neigt sie sich, fahr den Wagen wieder unter
    die Kugel.


    Ein selbstbalancierender Roller macht das für dich. Lehnst du dich vor, rollen seine Räder nach
    vorn und fangen dich auf.
  fr: >-
    Une grande perche bascule lentement, ce qui te laisse du temps. Quand elle penche, ramène le
    chariot sous la boule.


    Un gyropode le fait pour toi : penche-toi en avant, et ses roues avancent pour te rattraper.
  es: >-
    Una pértiga alta cae despacio, y eso te da tiempo. Cuando se incline, vuelve a poner el carro
    bajo la bola.


    Un patinete autoequilibrado lo hace por ti: si te inclinas hacia delante, sus ruedas avanzan
    para sostenerte.
