title:
  en: Pendulum wave
  de: Pendelwelle
  fr: Vague de pendules
  es: Ola de péndulos
caption:
  en: Twenty pendulums weave patterns, each a little quicker than the last.
    In about a minute, they line up again.
  de: Zwanzig Pendel weben Muster, jedes etwas schneller als das vorige.
    Nach etwa einer Minute bilden sie wieder eine Reihe.
  fr: Vingt pendules tissent des motifs, chacun un peu plus rapide que le précédent.
    Au bout d’une minute environ, ils se réalignent.
  es: Veinte péndulos tejen figuras, cada uno algo más rápido que el anterior.
    Al cabo de un minuto, más o menos, vuelven a alinearse.
invitation:
  en: Catch one and see it fall out of line.
  de: Fang eines und sieh, wie es aus der Reihe tanzt.
  fr: Attrapes-en un et regarde-le sortir du rang.
  es: Atrapa uno y mira cómo se sale de la fila.

# For n swings in 50 s from 45°, the length is g·(12.5 s / (n·K))², where K is the complete elliptic
# integral of the first kind with modulus sin 22.5°. A quicker wave would flicker.
# From another angle, every period changes by the same factor, so they still line up: after 56.7 s
# from 90°.
pendulums:
  - {at: [0, 0], links: [{length: 2.2437006, bob_mass: 1, angle: 45}]}   # 16 swings
  - {at: [0, 0], links: [{length: 1.9874995, bob_mass: 1, angle: 45}]}   # 17 swings
  - {at: [0, 0], links: [{length: 1.7728005, bob_mass: 1, angle: 45}]}   # 18 swings
  - {at: [0, 0], links: [{length: 1.5911007, bob_mass: 1, angle: 45}]}   # 19 swings
  - {at: [0, 0], links: [{length: 1.4359684, bob_mass: 1, angle: 45}]}   # 20 swings
  - {at: [0, 0], links: [{length: 1.3024656, bob_mass: 1, angle: 45}]}   # 21 swings
  - {at: [0, 0], links: [{length: 1.1867507, bob_mass: 1, angle: 45}]}   # 22 swings
  - {at: [0, 0], links: [{length: 1.0857984, bob_mass: 1, angle: 45}]}   # 23 swings
  - {at: [0, 0], links: [{length: 0.9972003, bob_mass: 1, angle: 45}]}   # 24 swings
  - {at: [0, 0], links: [{length: 0.9190198, bob_mass: 1, angle: 45}]}   # 25 swings
  - {at: [0, 0], links: [{length: 0.8496854, bob_mass: 1, angle: 45}]}   # 26 swings
  - {at: [0, 0], links: [{length: 0.7879113, bob_mass: 1, angle: 45}]}   # 27 swings
  - {at: [0, 0], links: [{length: 0.7326369, bob_mass: 1, angle: 45}]}   # 28 swings
  - {at: [0, 0], links: [{length: 0.6829814, bob_mass: 1, angle: 45}]}   # 29 swings
  - {at: [0, 0], links: [{length: 0.6382082, bob_mass: 1, angle: 45}]}   # 30 swings
  - {at: [0, 0], links: [{length: 0.5976976, bob_mass: 1, angle: 45}]}   # 31 swings
  - {at: [0, 0], links: [{length: 0.5609251, bob_mass: 1, angle: 45}]}   # 32 swings
  - {at: [0, 0], links: [{length: 0.5274448, bob_mass: 1, angle: 45}]}   # 33 swings
  - {at: [0, 0], links: [{length: 0.4968749, bob_mass: 1, angle: 45}]}   # 34 swings
  - {at: [0, 0], links: [{length: 0.4688876, bob_mass: 1, angle: 45}]}   # 35 swings

trail: {seconds: 1}
settle: 8
recover: 15
watch: 54   # seconds for which an exhibit leaves it alone, so that the row is seen to form

story:
  en: >-
    Twenty pendulums swing here, and none of them touches another. The snakes and braids are not
    really things at all. Your eye makes them by joining up the balls.


    The lengths are tuned like an instrument. From their usual start, the longest makes 16 swings in
    fifty seconds, the next 17, and so on up to 35. Each slowly gains on its neighbour. When it is
    one whole swing ahead, the row is back together.


    Two notes that are almost alike also drift in and out of step, and you hear a slow throb. Piano
    tuners listen for it as they adjust each string.
  de: >-
    Hier schwingen zwanzig Pendel, und keines berührt ein anderes. Die Schlangen und Zöpfe gibt es
    eigentlich gar nicht. Dein Auge erschafft sie, indem es die Kugeln verbindet.


    Die Längen sind gestimmt wie ein Instrument. Vom üblichen Start aus schafft das längste 16
    Schwingungen in fünfzig Sekunden, das nächste 17, und so weiter bis 35. Jedes eilt seinem
    Nachbarn langsam davon. Ist es eine ganze Schwingung voraus, steht die Reihe wieder.


    Auch zwei fast gleiche Töne geraten aus dem Takt und wieder hinein. Du hörst dann ein langsames
    Wabern. Wer ein Klavier stimmt, lauscht genau darauf.
  fr: >-
    Vingt pendules se balancent ici sans jamais se toucher. Les serpents et les tresses n’existent
    pas vraiment. C’est ton œil qui les crée en reliant les boules.


    Les longueurs sont accordées comme un instrument. Depuis le départ habituel, le plus long fait
    16 allers-retours en cinquante secondes, le suivant 17, et ainsi de suite jusqu’à 35. Chacun
    devance peu à peu son voisin. Quand il a un aller-retour d’avance, la rangée se reforme.


    Deux notes presque identiques se décalent et se retrouvent de la même façon : tu entends un lent
    battement. Les accordeurs de piano l’écoutent pour régler chaque corde.
  es: >-
    Aquí oscilan veinte péndulos y ninguno toca a otro. Las serpientes y las trenzas no existen en
    realidad. Las crea tu ojo al unir las bolas.


    Las longitudes están afinadas como un instrumento. Desde la salida habitual, el más largo hace
    16 vaivenes en cincuenta segundos, el siguiente 17, y así hasta 35. Cada uno se adelanta poco a
    poco a su vecino. Cuando le saca un vaivén entero, la fila se rehace.


    Dos notas casi iguales también pierden y recuperan el compás, y oyes un lento latido. Quien
    afina un piano lo escucha para ajustar cada cuerda.
