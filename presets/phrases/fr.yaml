# French, model-translated. An exhibit file can change any wording under `phrases`.

# visitors
Language name: Français
Previous: Précédent
Next: Suivant
Restart: Relancer
Pause: Pause
Play: Lecture
Slow motion: Ralenti
Ghosts: Fantômes
Map: Carte
Touch the pendulum to play: Touche le pendule pour jouer
Still there? Starting over in {seconds}: Encore là ? On recommence dans {seconds}
Drag a link to set its angle: Tire un segment pour régler son angle
Too wild to keep up. Press Restart: Trop rapide à calculer. Appuie sur Relancer
A wild throw! The brake is calming it.: Quel lancer ! Le frein le calme.
"{pace} real time": "{pace} le temps réel"
Touch the screen for your turn: Touche l’écran pour jouer à ton tour
More: En savoir plus
Scenes: Scènes
Close: Fermer
"{number} of {count}": "{number} sur {count}"
Choose a scene: Choisis une scène
Sped up: En accéléré

# map
Chaos map: Carte du chaos
Starting angle of the first link (°): Angle initial du premier segment (°)
Starting angle of the lower links (°): Angle initial des autres segments (°)
All: Tout
No flip: Aucun tour
Flips in {time} s: Un tour en {time} s
This chain is too stiff to map.: Cette chaîne est trop raide pour une carte.

# instruments
Time: Temps
Time {seconds} s: Temps {seconds} s
"Pendulum {number}": "Pendule {number}"

# energy
Energy: Énergie
Kinetic: Cinétique
Potential: Potentielle
Total: Totale
Heat: Chaleur
Work: Travail
Energy, from hanging: Énergie depuis le repos
"Integrator drift: none": "Dérive du calcul : aucune"
"Integrator drift: {drift} J": "Dérive du calcul : {drift} J"
"Integrator drift: {share} of the {scale} J energy scale":
  "Dérive du calcul : {share} de l’échelle de {scale} J"

# angles
Angles and speeds: Angles et vitesses
Angle: Angle
Angular speed: Vitesse angulaire
Links: Segments
Link {number}: Segment {number}

# phase
Phase portrait: Portrait de phase
Angle of link {number}: Angle du segment {number}
Angular speed of link {number}: Vitesse angulaire du segment {number}

# divergence
Divergence: Divergence
Distance to the twin: Écart avec le jumeau
Elapsed: Temps écoulé
"Lyapunov exponent: not yet known": "Exposant de Liapounov : encore inconnu"
"Lyapunov exponent: {rate} per second": "Exposant de Liapounov : {rate} par seconde"
A twin starts a billionth of a radian away when the chain swings freely.:
  Quand la chaîne oscille librement, un jumeau part à un milliardième de radian.
The twin is catching up with the chain…: Le jumeau rattrape la chaîne…
Watching whether the tiny gap grows…: Voyons si l’écart infime grandit…
"Chaos: an error of {error}° spoils a prediction in {horizon} s. Ten times the precision gains only {gain} s.":
  "Chaos : une erreur de {error}° ruine une prévision en {horizon} s. Dix fois plus de précision ne gagne que {gain} s."
"No chaos so far: small errors grow slowly if at all, so prediction lasts.":
  "Pas de chaos pour l’instant : les petites erreurs croissent peu, la prévision tient."

# modes
Normal modes: Modes propres
Working out the modes…: Calcul des modes…
Choose a mode to start the chain in it.: Choisis un mode pour y lancer la chaîne.
These modes are for gravity alone.: Ici, seule la pesanteur compte.
No swing: Pas d’oscillation

# simple panels and overlays
Where is the energy?: Où est l’énergie ?
A hand can give it energy, or take some away.: Une main peut lui donner de l’énergie, ou lui en prendre.
A motor can give it energy, or take some away.: Un moteur peut lui donner de l’énergie, ou lui en prendre.
It is resting. Give it some energy!: Il se repose. Donne-lui de l’énergie !
With no gravity, height stores no energy.: Sans pesanteur, la hauteur ne garde pas d’énergie.
Height turns into movement, and back. Friction turns some into heat.: La hauteur devient mouvement, et inversement. Le frottement en fait de la chaleur.
As it swings, height turns into movement, and movement back into height.: Quand il se balance, la hauteur devient mouvement, et le mouvement redevient hauteur.
Height: Hauteur
Movement: Mouvement
Left and right: À gauche, à droite
Each pendulum draws its swings. The newest are at the top.: Chaque pendule dessine ses balancements. Les derniers sont en haut.
Each line shows one arm leaning left and right. Now is at the top.: Chaque ligne montre un bras qui penche à gauche et à droite. Le présent est en haut.
The pendulum draws its swings. The newest are at the top.: Le pendule dessine ses balancements. Les derniers sont en haut.
Top arm: Bras du haut
Middle arm: Bras du milieu
Bottom arm: Bras du bas
The shape of a swing: La forme du mouvement
A dot shows where the top arm is and how fast it goes.: Un point montre où est le bras du haut et à quelle vitesse il va.
A dot shows where it is and how fast it goes. A steady swing draws a loop.: Un point montre sa place et sa vitesse. Un balancement régulier dessine une boucle.
Fast one way: Vite dans un sens
Fast the other way: Vite dans l’autre sens
Left: Gauche
Right: Droite
How big is the gap?: Quel est l’écart ?
This swing is too wild for its twin to follow.: Ce mouvement est trop fou pour son jumeau.
When it swings freely, an invisible twin starts a tiny bit away.: Quand il se balance librement, un jumeau invisible part tout près de lui.
The gap has grown fast. That is chaos!: L’écart a vite grandi. C’est le chaos !
The gap is too small to see.: L’écart est trop petit pour être vu.
They have drifted apart.: Ils se sont éloignés.
An invisible twin started a tiny bit away.: Un jumeau invisible est parti tout près de lui.
An atom: Un atome
A germ: Un microbe
A hair: Un cheveu
An ant: Une fourmi
A ball: Un ballon
Ways to swing: Façons de se balancer
Looking for its patterns…: Recherche de ses motifs…
No steady pattern was found for this pendulum.: Aucun motif régulier n’a été trouvé pour ce pendule.
These patterns are for gravity alone. Touch one to try it!: Ces motifs ne comptent que la pesanteur. Touches-en un pour l’essayer !
Each pattern keeps its own beat. Touch one to try it!: Chaque motif a son propre rythme. Touches-en un pour l’essayer !
Slower: Plus lent
Faster: Plus vite
A hidden picture: Une image cachée
Each dot is a snapshot of a swing.: Chaque point est une photo du mouvement.
Thousands of pendulums all end up where it glows.: Des milliers de pendules finissent tous là où ça brille.
When will it flip?: Quand fera-t-il un tour ?
Each spot is a way to start. Its colour shows how soon it flips over. Touch one!: Chaque point est un départ. Sa couleur dit quand le pendule fait un tour. Touches-en un !
This pendulum is too hard to map.: La carte de ce pendule est trop dure à faire.
Soon: Tôt
Later: Plus tard
Not yet: Pas encore
Force: Force
Speed: Vitesse
"{seconds} seconds": "{seconds} secondes"
since letting go: depuis le lâcher
No steady beat: Pas de rythme régulier
"One swing takes {time}": "Un aller-retour dure {time}"

# overlays
Length: Longueur
Velocity: Vitesse
Rod force: Force de la tige

# stopwatch
Start: Départ
Stop: Arrêt
Reset: À zéro
At rest: Au repos
Timing the swing…: Mesure en cours…
Too fast to time: Trop rapide
No steady period: Pas de période stable
Period {seconds} s: Période {seconds} s

The robot is off. Drag the cart.: Le robot est éteint. Déplace le chariot.
You have the cart.: C’est toi qui as le chariot.
The robot is working out how to swing it up…: Le robot cherche comment le redresser…
The robot found no way to swing this one up.: Le robot n’a pas trouvé comment le redresser.
The robot is calming it down.: Le robot le calme.
The robot is swinging it up.: Le robot le redresse.
The robot is balancing it. Can you knock it down?: Le robot le tient en équilibre. Peux-tu le faire tomber ?
Switch the robot on: Allumer le robot
Switch the robot off: Éteindre le robot

Poincaré section: Section de Poincaré
"Angular momentum of link {number}": "Moment cinétique du segment {number}"
One dot for each beat of the drive.: Un point à chaque battement du moteur.
One dot each time the first link swings through the bottom to the right.: Un point chaque fois que le premier segment passe en bas vers la droite.
The glow shows where thousands of other starts end up.: La lueur montre où aboutissent des milliers d’autres départs.
Two axes show only a shadow of this chain’s motion.: Deux axes ne montrent qu’une ombre de ce mouvement.
Only this chain’s own dots are shown.: Seuls les points de cette chaîne sont montrés.
Rings are order, dust is chaos.: Les anneaux, c’est l’ordre ; la poussière, le chaos.
Touch a point to start there.: Touche un point pour partir de là.

Lift all, and let go: Lève tout, puis lâche
Fit the view: Tout montrer
Now let go!: Maintenant, lâche !

Pull it back and let go.: Tire-le de côté et lâche-le.
Aim, and let go!: Vise, et lâche !
Collect every ring!: Attrape tous les anneaux !
Now keep clear of the cross…: Maintenant, évite la croix…
All rings!: Tous les anneaux !
Too much energy!: Trop d’énergie !
It touched a crossed ring.: Il a touché un anneau barré.
Time is up. Try again.: Le temps est écoulé. Réessaie.
The faint line was your last try.: Le trait pâle montre ton dernier essai.
"Try {number}": "Essai {number}"
"on try {number}": "à l’essai {number}"
Release: Lâcher
"Practice: this earns no record.": "Entraînement : pas de record."
"Today’s best: {score}": "Record du jour : {score}"
"Best: {score}": "Record : {score}"
Robot: Robot
Next level: Niveau suivant
A new record!: Nouveau record !
Again: Encore
Free play. No score.: Jeu libre, sans points.
Play again: Rejouer
Each swing past the flag counts.: Chaque passage devant le drapeau compte.
Lift the links, then release.: Lève les bras, puis lâche.
"{seconds} s left": "Encore {seconds} s"
Watch it closely…: Regarde bien…
The colours show what else could have happened.: Les couleurs montrent ce qui aurait pu arriver.
"In {seconds} s, where will the tip be? Touch that spot.": "Dans {seconds} s, où sera le bout ? Touche cet endroit."
"Guess {number} of {count}": "Question {number} sur {count}"
Keep the cart under the tip!: Garde le chariot sous le bout !
You did it!: Réussi !
It fell.: Il est tombé.
"Goal: {seconds} s": "Objectif : {seconds} s"
Drag the cart to keep the pole up.: Fais glisser le chariot pour garder la perche debout.
Time is up.: Le temps est écoulé.
