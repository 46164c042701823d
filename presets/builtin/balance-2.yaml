title:
  en: A shorter pole
  de: Eine kürzere Stange
  fr: Une perche plus courte
  es: Una pértiga más corta
caption:
  en: The same ball is now on three metres. It falls sooner.
  de: Dieselbe Kugel sitzt jetzt in drei Metern Höhe. Sie fällt früher.
  fr: La même boule est maintenant à trois mètres. Elle tombe plus vite.
  es: La misma bola está ahora a tres metros. Cae antes.
invitation:
  en: How long can you keep it up?
  de: Wie lange hältst du sie oben?
  fr: Combien de temps tiendras-tu ?
  es: ¿Cuánto tiempo aguantas?

# The ball is light, so the air slows its fall.
links:
  - {length: 3, mass: 0.2, bob_drag: {linear: 0.24}}
rail: {travel: 2, speed: 7, acceleration: 40}

trail: {seconds: 1}

challenge:
  kind: balance
  seconds: 20
  # A simulated player who sees 250 ms late holds it by aiming 0.2 s ahead of the tip.
  stars: [6, 12, 20]
  next: balance-3
  lesson:
    en: A shorter pole tips faster, but your reactions stay the same.
    de: Eine kürzere Stange kippt schneller, doch du reagierst nicht schneller.
    fr: Une perche plus courte bascule plus vite, mais tes réflexes restent les mêmes.
    es: Una pértiga más corta cae más rápido, pero tus reflejos son los mismos.

story:
  en: >-
    On a shorter pole, a lean grows sooner. Watch the ball rather than the cart, and keep your
    corrections small.


    Try it with a stick on your hand. Its top moves farthest, so a lean is easiest to see there.
  de: >-
    Bei einer kürzeren Stange wächst die Neigung rascher. Schau auf die Kugel statt auf den Wagen,
    und korrigiere nur wenig.


    Probier es mit einem Stock auf deiner Hand. Seine Spitze bewegt sich am weitesten, darum siehst
    du dort die Neigung am besten.
  fr: >-
    Une perche plus courte penche plus vite. Regarde la boule plutôt que le chariot, et corrige par
    petites touches.


    Essaie avec un bâton sur ta main. Son sommet bouge le plus, et c’est là que l’inclinaison se
    voit le mieux.
  es: >-
    Una pértiga más corta se inclina antes. Mira la bola en vez del carro y haz correcciones
    pequeñas.


    Pruébalo con un palo sobre la mano. Su punta es lo que más se mueve, y allí la inclinación se ve
    mejor.
