# German, model-translated. An exhibit file can change any wording under `phrases`.

# visitors
Language name: Deutsch
Previous: Zurück
Next: Weiter
Restart: Neustart
Pause: Pause
Play: Start
Slow motion: Zeitlupe
Ghosts: Geister
Map: Karte
Touch the pendulum to play: Berühre das Pendel und spiel mit
Still there? Starting over in {seconds}: Noch da? Neustart in {seconds}
Drag a link to set its angle: Zieh an einem Glied, um seinen Winkel zu ändern
Too wild to keep up. Press Restart: Zu wild zum Mitrechnen. Drück auf Neustart
A wild throw! The brake is calming it.: Ein wilder Wurf! Die Bremse beruhigt ihn.
"{pace} real time": "{pace} Echtzeit"
Touch the screen for your turn: Berühre den Bildschirm, dann bist du dran
More: Mehr
Scenes: Szenen
Close: Schließen
"{number} of {count}": "{number} von {count}"
Choose a scene: Wähle eine Szene
Sped up: Zeitraffer

# map
Chaos map: Chaoskarte
Starting angle of the first link (°): Startwinkel des ersten Glieds (°)
Starting angle of the lower links (°): Startwinkel der unteren Glieder (°)
All: Alles
No flip: Keiner
Flips in {time} s: Überschlag nach {time} s
This chain is too stiff to map.: Diese Kette ist zu steif für eine Karte.

# instruments
Time: Zeit
Time {seconds} s: Zeit {seconds} s
"Pendulum {number}": "Pendel {number}"

# energy
Energy: Energie
Kinetic: Kinetisch
Potential: Potenziell
Total: Gesamt
Heat: Wärme
Work: Arbeit
Energy, from hanging: Energie über der Ruhelage
"Integrator drift: none": "Rechendrift: keine"
"Integrator drift: {drift} J": "Rechendrift: {drift} J"
"Integrator drift: {share} of the {scale} J energy scale":
  "Rechendrift: {share} der Energieskala von {scale} J"

# angles
Angles and speeds: Winkel und Tempo
Angle: Winkel
Angular speed: Winkeltempo
Links: Glieder
Link {number}: Glied {number}

# phase
Phase portrait: Phasenporträt
Angle of link {number}: Winkel von Glied {number}
Angular speed of link {number}: Winkeltempo von Glied {number}

# divergence
Divergence: Divergenz
Distance to the twin: Abstand zum Zwilling
Elapsed: Vergangene Zeit
"Lyapunov exponent: not yet known": "Ljapunow-Exponent: noch unbekannt"
"Lyapunov exponent: {rate} per second": "Ljapunow-Exponent: {rate} pro Sekunde"
A twin starts a billionth of a radian away when the chain swings freely.:
  Schwingt die Kette frei, startet ein Zwilling ein Milliardstel Radiant daneben.
The twin is catching up with the chain…: Der Zwilling holt die Kette ein…
Watching whether the tiny gap grows…: Mal sehen, ob der winzige Abstand wächst…
"Chaos: an error of {error}° spoils a prediction in {horizon} s. Ten times the precision gains only {gain} s.":
  "Chaos: {error}° Fehler verderben eine Vorhersage in {horizon} s. Zehnfache Genauigkeit bringt nur {gain} s mehr."
"No chaos so far: small errors grow slowly if at all, so prediction lasts.":
  "Bisher kein Chaos: Kleine Fehler wachsen kaum, die Vorhersage hält lange."

# modes
Normal modes: Eigenschwingungen
Working out the modes…: Schwingungen werden berechnet…
Choose a mode to start the chain in it.: Wähle eine Schwingung, um sie zu starten.
These modes are for gravity alone.: Hier zählt nur die Schwerkraft.
No swing: Schwingt nicht

# simple panels and overlays
Where is the energy?: Wo steckt die Energie?
A hand can give it energy, or take some away.: Eine Hand kann ihm Energie geben oder nehmen.
A motor can give it energy, or take some away.: Ein Motor kann ihm Energie geben oder nehmen.
It is resting. Give it some energy!: Es ruht. Gib ihm Energie!
With no gravity, height stores no energy.: Ohne Schwerkraft speichert Höhe keine Energie.
Height turns into movement, and back. Friction turns some into heat.: Aus Höhe wird Bewegung und umgekehrt. Reibung macht daraus Wärme.
As it swings, height turns into movement, and movement back into height.: Beim Schwingen wird aus Höhe Bewegung und aus Bewegung wieder Höhe.
Height: Höhe
Movement: Bewegung
Left and right: Links und rechts
Each pendulum draws its swings. The newest are at the top.: Jedes Pendel zeichnet seine Schwünge. Die neuesten sind oben.
Each line shows one arm leaning left and right. Now is at the top.: Jede Linie zeigt, wie ein Arm nach links und rechts ausschlägt. Oben ist jetzt.
The pendulum draws its swings. The newest are at the top.: Das Pendel zeichnet seine Schwünge. Die neuesten sind oben.
Top arm: Oberer Arm
Middle arm: Mittlerer Arm
Bottom arm: Unterer Arm
The shape of a swing: Die Form des Schwungs
A dot shows where the top arm is and how fast it goes.: Ein Punkt zeigt, wo der obere Arm ist und wie schnell.
A dot shows where it is and how fast it goes. A steady swing draws a loop.: Ein Punkt zeigt, wo es ist und wie schnell. Gleichmäßiges Hin und Her malt eine Schleife.
Fast one way: Schnell hin
Fast the other way: Schnell zurück
Left: Links
Right: Rechts
How big is the gap?: Wie groß ist der Abstand?
This swing is too wild for its twin to follow.: Dieser Schwung ist zu wild für den Zwilling.
When it swings freely, an invisible twin starts a tiny bit away.: Schwingt es frei, startet ein unsichtbarer Zwilling ganz knapp daneben.
The gap has grown fast. That is chaos!: Der Abstand ist schnell gewachsen. Das ist Chaos!
The gap is too small to see.: Der Abstand ist zu klein, um ihn zu sehen.
They have drifted apart.: Sie haben sich voneinander entfernt.
An invisible twin started a tiny bit away.: Ein unsichtbarer Zwilling startete ganz knapp daneben.
An atom: Ein Atom
A germ: Eine Bakterie
A hair: Ein Haar
An ant: Eine Ameise
A ball: Ein Ball
Ways to swing: Arten zu schwingen
Looking for its patterns…: Seine Muster werden gesucht…
No steady pattern was found for this pendulum.: Für dieses Pendel wurde kein festes Muster gefunden.
These patterns are for gravity alone. Touch one to try it!: Bei diesen Mustern zählt nur die Schwerkraft. Tippe eines an!
Each pattern keeps its own beat. Touch one to try it!: Jedes Muster hat seinen eigenen Takt. Tippe eines an!
Slower: Langsamer
Faster: Schneller
A hidden picture: Ein verstecktes Bild
Each dot is a snapshot of a swing.: Jeder Punkt ist ein Schnappschuss der Bewegung.
Thousands of pendulums all end up where it glows.: Tausende Pendel landen alle dort, wo es leuchtet.
When will it flip?: Wann überschlägt es sich?
Each spot is a way to start. Its colour shows how soon it flips over. Touch one!: Jede Stelle ist ein Start. Ihre Farbe zeigt, wie bald es sich überschlägt. Tippe eine an!
This pendulum is too hard to map.: Für dieses Pendel ist eine Karte zu schwierig.
Soon: Bald
Later: Später
Not yet: Noch nicht
Force: Kraft
Speed: Tempo
"{seconds} seconds": "{seconds} Sekunden"
since letting go: seit dem Loslassen
No steady beat: Kein fester Takt
"One swing takes {time}": "Hin und zurück: {time}"

# overlays
Length: Länge
Velocity: Geschwindigkeit
Rod force: Stabkraft

# stopwatch
Start: Start
Stop: Stopp
Reset: Auf null
At rest: In Ruhe
Timing the swing…: Messung läuft…
Too fast to time: Zu schnell zum Messen
No steady period: Keine feste Periode
Period {seconds} s: Periode {seconds} s

The robot is off. Drag the cart.: Der Roboter ist aus. Zieh den Wagen.
You have the cart.: Du steuerst den Wagen.
The robot is working out how to swing it up…: Der Roboter überlegt, wie er es aufschwingt …
The robot found no way to swing this one up.: Der Roboter findet keinen Weg, es aufzuschwingen.
The robot is calming it down.: Der Roboter beruhigt es.
The robot is swinging it up.: Der Roboter schwingt es auf.
The robot is balancing it. Can you knock it down?: Der Roboter balanciert es. Bringst du es zu Fall?
Switch the robot on: Roboter einschalten
Switch the robot off: Roboter ausschalten

Poincaré section: Poincaré-Schnitt
"Angular momentum of link {number}": "Drehimpuls von Glied {number}"
One dot for each beat of the drive.: Ein Punkt für jeden Takt des Antriebs.
One dot each time the first link swings through the bottom to the right.: Ein Punkt, sooft das erste Glied unten nach rechts durchschwingt.
The glow shows where thousands of other starts end up.: Das Leuchten zeigt, wo Tausende anderer Starts landen.
Two axes show only a shadow of this chain’s motion.: Zwei Achsen zeigen nur einen Schatten dieser Bewegung.
Only this chain’s own dots are shown.: Zu sehen sind nur die Punkte dieser Kette.
Rings are order, dust is chaos.: Ringe sind Ordnung, Staub ist Chaos.
Touch a point to start there.: Tippe auf einen Punkt, um dort zu starten.

Lift all, and let go: Alle heben, loslassen
Fit the view: Alles zeigen
Now let go!: Jetzt loslassen!

Pull it back and let go.: Zieh es zur Seite und lass los.
Aim, and let go!: Ziele und lass los!
Collect every ring!: Sammle alle Ringe!
Now keep clear of the cross…: Jetzt nicht ans Kreuz kommen …
All rings!: Alle Ringe!
Too much energy!: Zu viel Energie!
It touched a crossed ring.: Es hat einen Ring mit Kreuz berührt.
Time is up. Try again.: Die Zeit ist um. Noch einmal!
The faint line was your last try.: Die blasse Linie war dein letzter Versuch.
"Try {number}": "Versuch {number}"
"on try {number}": "im {number}. Versuch"
Release: Loslassen
"Practice: this earns no record.": "Übung: Das zählt nicht als Rekord."
"Today’s best: {score}": "Tagesrekord: {score}"
"Best: {score}": "Rekord: {score}"
Robot: Roboter
Next level: Nächstes Level
A new record!: Ein neuer Rekord!
Again: Noch mal
Free play. No score.: Freies Spiel, ohne Punkte.
Play again: Noch mal spielen
Each swing past the flag counts.: Jeder Schwung an der Fahne vorbei zählt.
Lift the links, then release.: Heb die Glieder an, dann lass los.
"{seconds} s left": "Noch {seconds} s"
Watch it closely…: Schau genau hin …
The colours show what else could have happened.: Die Farben zeigen, was auch hätte passieren können.
"In {seconds} s, where will the tip be? Touch that spot.": "In {seconds} s: Wo ist die Spitze dann? Tippe dorthin."
"Guess {number} of {count}": "Tipp {number} von {count}"
Keep the cart under the tip!: Halte den Wagen unter der Spitze!
You did it!: Geschafft!
It fell.: Es ist umgefallen.
"Goal: {seconds} s": "Ziel: {seconds} s"
Drag the cart to keep the pole up.: Zieh den Wagen, damit die Stange oben bleibt.
Time is up.: Die Zeit ist um.
