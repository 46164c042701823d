# Spanish, model-translated. An exhibit file can change any wording under `phrases`.

# visitors
Language name: Español
Previous: Anterior
Next: Siguiente
Restart: Reiniciar
Pause: Pausa
Play: Seguir
Slow motion: Cámara lenta
Ghosts: Fantasmas
Map: Mapa
Touch the pendulum to play: Toca el péndulo para jugar
Still there? Starting over in {seconds}: ¿Sigues ahí? Reinicio en {seconds}
Drag a link to set its angle: Arrastra un eslabón para ajustar su ángulo
Too wild to keep up. Press Restart: Demasiado rápido para calcularlo. Pulsa Reiniciar
A wild throw! The brake is calming it.: "¡Menudo lanzamiento! El freno lo está calmando."
"{pace} real time": "{pace} el tiempo real"
Touch the screen for your turn: Toca la pantalla para jugar tú
More: Más
Scenes: Escenas
Close: Cerrar
"{number} of {count}": "{number} de {count}"
Choose a scene: Elige una escena
Sped up: Cámara rápida

# map
Chaos map: Mapa del caos
Starting angle of the first link (°): Ángulo inicial del primer eslabón (°)
Starting angle of the lower links (°): Ángulo inicial de los demás eslabones (°)
All: Todo
No flip: Sin vuelta
Flips in {time} s: Vuelta en {time} s
This chain is too stiff to map.: Esta cadena es demasiado rígida para un mapa.

# instruments
Time: Tiempo
Time {seconds} s: Tiempo {seconds} s
"Pendulum {number}": "Péndulo {number}"

# energy
Energy: Energía
Kinetic: Cinética
Potential: Potencial
Total: Total
Heat: Calor
Work: Trabajo
Energy, from hanging: Energía desde el reposo
"Integrator drift: none": "Deriva del cálculo: ninguna"
"Integrator drift: {drift} J": "Deriva del cálculo: {drift} J"
"Integrator drift: {share} of the {scale} J energy scale":
  "Deriva del cálculo: {share} de la escala de {scale} J"

# angles
Angles and speeds: Ángulos y velocidades
Angle: Ángulo
Angular speed: Velocidad angular
Links: Eslabones
Link {number}: Eslabón {number}

# phase
Phase portrait: Retrato de fase
Angle of link {number}: Ángulo del eslabón {number}
Angular speed of link {number}: Velocidad angular del eslabón {number}

# divergence
Divergence: Divergencia
Distance to the twin: Distancia al gemelo
Elapsed: Tiempo transcurrido
"Lyapunov exponent: not yet known": "Exponente de Liapunov: aún sin medir"
"Lyapunov exponent: {rate} per second": "Exponente de Liapunov: {rate} por segundo"
A twin starts a billionth of a radian away when the chain swings freely.:
  Cuando la cadena oscila libre, un gemelo parte a una milmillonésima de radián.
The twin is catching up with the chain…: El gemelo está alcanzando a la cadena…
Watching whether the tiny gap grows…: Veamos si la diminuta diferencia crece…
"Chaos: an error of {error}° spoils a prediction in {horizon} s. Ten times the precision gains only {gain} s.":
  "Caos: un error de {error}° arruina una predicción en {horizon} s. Diez veces más precisión solo gana {gain} s."
"No chaos so far: small errors grow slowly if at all, so prediction lasts.":
  "Sin caos por ahora: los errores pequeños apenas crecen y la predicción dura."

# modes
Normal modes: Modos normales
Working out the modes…: Calculando los modos…
Choose a mode to start the chain in it.: Elige un modo para iniciar la cadena en él.
These modes are for gravity alone.: Aquí solo cuenta la gravedad.
No swing: No oscila

# simple panels and overlays
Where is the energy?: "¿Dónde está la energía?"
A hand can give it energy, or take some away.: Una mano puede darle energía o quitársela.
A motor can give it energy, or take some away.: Un motor puede darle energía o quitársela.
It is resting. Give it some energy!: Está en reposo. ¡Dale energía!
With no gravity, height stores no energy.: Sin gravedad, la altura no guarda energía.
Height turns into movement, and back. Friction turns some into heat.: La altura se vuelve movimiento, y al revés. El roce convierte una parte en calor.
As it swings, height turns into movement, and movement back into height.: Al oscilar, la altura se vuelve movimiento, y el movimiento otra vez altura.
Height: Altura
Movement: Movimiento
Left and right: Izquierda y derecha
Each pendulum draws its swings. The newest are at the top.: Cada péndulo dibuja sus vaivenes. Los últimos están arriba.
Each line shows one arm leaning left and right. Now is at the top.: Cada línea muestra cómo se inclina un brazo a cada lado. Arriba es ahora.
The pendulum draws its swings. The newest are at the top.: El péndulo dibuja sus vaivenes. Los últimos están arriba.
Top arm: Brazo de arriba
Middle arm: Brazo del medio
Bottom arm: Brazo de abajo
The shape of a swing: La forma de un vaivén
A dot shows where the top arm is and how fast it goes.: Un punto muestra dónde está el brazo de arriba y lo rápido que va.
A dot shows where it is and how fast it goes. A steady swing draws a loop.: Un punto muestra dónde está y lo rápido que va. Un vaivén regular dibuja un lazo.
Fast one way: Rápido de ida
Fast the other way: Rápido de vuelta
Left: Izquierda
Right: Derecha
How big is the gap?: "¿Cuánto se separan?"
This swing is too wild for its twin to follow.: Este vaivén es demasiado loco para su gemelo.
When it swings freely, an invisible twin starts a tiny bit away.: Cuando oscila libre, un gemelo invisible sale muy cerquita.
The gap has grown fast. That is chaos!: La distancia ha crecido deprisa. ¡Eso es el caos!
The gap is too small to see.: La distancia es tan pequeña que no se ve.
They have drifted apart.: Se han ido separando.
An invisible twin started a tiny bit away.: Un gemelo invisible salió muy cerquita.
An atom: Un átomo
A germ: Un microbio
A hair: Un pelo
An ant: Una hormiga
A ball: Un balón
Ways to swing: Formas de oscilar
Looking for its patterns…: Buscando sus patrones…
No steady pattern was found for this pendulum.: No se encontró ningún patrón regular para este péndulo.
These patterns are for gravity alone. Touch one to try it!: Estos patrones solo cuentan con la gravedad. ¡Toca uno para probarlo!
Each pattern keeps its own beat. Touch one to try it!: Cada patrón tiene su propio ritmo. ¡Toca uno para probarlo!
Slower: Más lento
Faster: Más rápido
A hidden picture: Un dibujo escondido
Each dot is a snapshot of a swing.: Cada punto es una foto del movimiento.
Thousands of pendulums all end up where it glows.: Miles de péndulos acaban todos donde brilla.
When will it flip?: "¿Cuándo dará la vuelta?"
Each spot is a way to start. Its colour shows how soon it flips over. Touch one!: Cada punto es una salida. Su color dice cuándo da la vuelta el péndulo. ¡Toca uno!
This pendulum is too hard to map.: El mapa de este péndulo es demasiado difícil.
Soon: Pronto
Later: Más tarde
Not yet: Aún no
Force: Fuerza
Speed: Velocidad
"{seconds} seconds": "{seconds} segundos"
since letting go: desde que se soltó
No steady beat: Sin ritmo fijo
"One swing takes {time}": "Un vaivén dura {time}"

# overlays
Length: Longitud
Velocity: Velocidad
Rod force: Fuerza de la varilla

# stopwatch
Start: Iniciar
Stop: Parar
Reset: A cero
At rest: En reposo
Timing the swing…: Midiendo…
Too fast to time: Demasiado rápido
No steady period: Sin periodo estable
Period {seconds} s: Periodo {seconds} s

The robot is off. Drag the cart.: El robot está apagado. Arrastra el carro.
You have the cart.: Tú llevas el carro.
The robot is working out how to swing it up…: El robot está pensando cómo levantarlo…
The robot found no way to swing this one up.: El robot no ha encontrado cómo levantarlo.
The robot is calming it down.: El robot lo está calmando.
The robot is swinging it up.: El robot lo está levantando.
The robot is balancing it. Can you knock it down?: El robot lo mantiene en equilibrio. ¿Puedes tirarlo?
Switch the robot on: Encender el robot
Switch the robot off: Apagar el robot

Poincaré section: Sección de Poincaré
"Angular momentum of link {number}": "Momento angular del eslabón {number}"
One dot for each beat of the drive.: Un punto por cada ciclo del motor.
One dot each time the first link swings through the bottom to the right.: Un punto cada vez que el primer eslabón pasa por abajo hacia la derecha.
The glow shows where thousands of other starts end up.: El brillo muestra dónde acaban miles de otras salidas.
Two axes show only a shadow of this chain’s motion.: Dos ejes solo muestran una sombra de este movimiento.
Only this chain’s own dots are shown.: Solo se muestran los puntos de esta cadena.
Rings are order, dust is chaos.: Los anillos son orden; el polvo, caos.
Touch a point to start there.: Toca un punto para empezar allí.

Lift all, and let go: Levántalos todos y suelta
Fit the view: Verlo todo
Now let go!: "¡Ahora suelta!"

Pull it back and let go.: Tira hacia un lado y suelta.
Aim, and let go!: "¡Apunta y suelta!"
Collect every ring!: "¡Recoge todos los aros!"
Now keep clear of the cross…: Ahora evita la cruz…
All rings!: "¡Todos los aros!"
Too much energy!: "¡Demasiada energía!"
It touched a crossed ring.: Ha tocado un aro con cruz.
Time is up. Try again.: Se acabó el tiempo. Prueba otra vez.
The faint line was your last try.: La línea tenue fue tu último intento.
"Try {number}": "Intento {number}"
"on try {number}": "al intento {number}"
Release: Soltar
"Practice: this earns no record.": "Práctica: no cuenta como récord."
"Today’s best: {score}": "Récord de hoy: {score}"
"Best: {score}": "Récord: {score}"
Robot: Robot
Next level: Siguiente nivel
A new record!: "¡Nuevo récord!"
Again: Otra vez
Free play. No score.: Juego libre, sin puntos.
Play again: Jugar otra vez
Each swing past the flag counts.: Cada paso por la bandera cuenta.
Lift the links, then release.: Levanta los brazos y suelta.
"{seconds} s left": "Quedan {seconds} s"
Watch it closely…: Mira con atención…
The colours show what else could have happened.: Los colores muestran qué más pudo pasar.
"In {seconds} s, where will the tip be? Touch that spot.": "En {seconds} s, ¿dónde estará la punta? Toca ese lugar."
"Guess {number} of {count}": "Pregunta {number} de {count}"
Keep the cart under the tip!: ¡Mantén el carro bajo la punta!
You did it!: "¡Lo lograste!"
It fell.: Se ha caído.
"Goal: {seconds} s": "Meta: {seconds} s"
Drag the cart to keep the pole up.: Arrastra el carro para que la pértiga no caiga.
Time is up.: Se acabó el tiempo.
