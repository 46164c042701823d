# Every phrase that an exhibit can show, under the part that shows it: the visitors' controls,
# a panel, an overlay, or `instruments` for what panels and overlays share.
# Translate them under `phrases` in an exhibit file. Keep each {placeholder} as it is.

visitors:
  - Language name
  - Previous
  - Next
  - Restart
  - Pause
  - Play
  - Slow motion
  - Ghosts
  - Map
  - Touch the pendulum to play
  - Still there? Starting over in {seconds}
  - Drag a link to set its angle
  - Too wild to keep up. Press Restart
  - A wild throw! The brake is calming it.
  - "{pace} real time"
  - Touch the screen for your turn
  - More
  - Scenes
  - Close
  - "{number} of {count}"
  - Choose a scene
  - Sped up

map:
  - Chaos map
  - Starting angle of the first link (°)
  - Starting angle of the lower links (°)
  - All
  - No flip
  - Flips in {time} s
  - This chain is too stiff to map.

instruments:
  - Time
  - Time {seconds} s
  - Pendulum {number}
  - All

energy:
  - Energy
  - Kinetic
  - Potential
  - Total
  - Heat
  - Work
  - Energy, from hanging
  - "Integrator drift: none"
  - "Integrator drift: {drift} J"
  - "Integrator drift: {share} of the {scale} J energy scale"

angles:
  - Angles and speeds
  - Angle
  - Angular speed
  - Links
  - Link {number}

phase:
  - Phase portrait
  - Angle of link {number}
  - Angular speed of link {number}

divergence:
  - Divergence
  - Distance to the twin
  - Elapsed
  - "Lyapunov exponent: not yet known"
  - "Lyapunov exponent: {rate} per second"
  - A twin starts a billionth of a radian away when the chain swings freely.
  - The twin is catching up with the chain…
  - Watching whether the tiny gap grows…
  - "Chaos: an error of {error}° spoils a prediction in {horizon} s. Ten times the precision gains only {gain} s."
  - "No chaos so far: small errors grow slowly if at all, so prediction lasts."

modes:
  - Normal modes
  - Working out the modes…
  - Choose a mode to start the chain in it.
  - These modes are for gravity alone.
  - No swing

# With `detail: simple`, each of these takes the place of the part of the same name.
simple energy:
  - Where is the energy?
  - A hand can give it energy, or take some away.
  - A motor can give it energy, or take some away.
  - It is resting. Give it some energy!
  - With no gravity, height stores no energy.
  - Height turns into movement, and back. Friction turns some into heat.
  - As it swings, height turns into movement, and movement back into height.
  - Height
  - Movement
  - Heat

simple angles:
  - Left and right
  - Each pendulum draws its swings. The newest are at the top.
  - Each line shows one arm leaning left and right. Now is at the top.
  - The pendulum draws its swings. The newest are at the top.
  - Top arm
  - Middle arm
  - Bottom arm

simple phase:
  - The shape of a swing
  - A dot shows where the top arm is and how fast it goes.
  - A dot shows where it is and how fast it goes. A steady swing draws a loop.
  - Fast one way
  - Fast the other way
  - Left
  - Right

simple divergence:
  - How big is the gap?
  - This swing is too wild for its twin to follow.
  - When it swings freely, an invisible twin starts a tiny bit away.
  - The gap has grown fast. That is chaos!
  - The gap is too small to see.
  - They have drifted apart.
  - An invisible twin started a tiny bit away.
  - An atom
  - A germ
  - A hair
  - An ant
  - A ball

simple modes:
  - Ways to swing
  - Looking for its patterns…
  - No steady pattern was found for this pendulum.
  - These patterns are for gravity alone. Touch one to try it!
  - Each pattern keeps its own beat. Touch one to try it!
  - Slower
  - Faster

simple section:
  - A hidden picture
  - Each dot is a snapshot of a swing.
  - Rings are order, dust is chaos.
  - Thousands of pendulums all end up where it glows.
  - Touch a point to start there.

simple map:
  - When will it flip?
  - Each spot is a way to start. Its colour shows how soon it flips over. Touch one!
  - This pendulum is too hard to map.
  - Soon
  - Later
  - Not yet

simple overlays:
  - Force
  - Speed
  - "{seconds} seconds"

simple stopwatch:
  - "{seconds} seconds"
  - At rest
  - Timing the swing…
  - Too fast to time
  - No steady beat
  - since letting go
  - "One swing takes {time}"

overlays:
  - Length
  - Velocity
  - Rod force

stopwatch:
  - Start
  - Stop
  - Reset
  - At rest
  - Timing the swing…
  - Too fast to time
  - No steady period
  - Period {seconds} s

robot:
  - The robot is off. Drag the cart.
  - You have the cart.
  - The robot is working out how to swing it up…
  - The robot found no way to swing this one up.
  - The robot is calming it down.
  - The robot is swinging it up.
  - The robot is balancing it. Can you knock it down?
  - Switch the robot on
  - Switch the robot off

section:
  - Poincaré section
  - Angle of link {number}
  - Angular speed of link {number}
  - "Angular momentum of link {number}"
  - One dot for each beat of the drive.
  - One dot each time the first link swings through the bottom to the right.
  - The glow shows where thousands of other starts end up.
  - Two axes show only a shadow of this chain’s motion.
  - Only this chain’s own dots are shown.
  - Rings are order, dust is chaos.
  - Touch a point to start there.

bench:
  - Lift all, and let go
  - Fit the view
  - Now let go!

games:
  - Pull it back and let go.
  - Aim, and let go!
  - Collect every ring!
  - Now keep clear of the cross…
  - All rings!
  - Too much energy!
  - It touched a crossed ring.
  - Time is up. Try again.
  - The faint line was your last try.
  - "Try {number}"
  - "on try {number}"
  - Release
  - "Practice: this earns no record."
  - "Today’s best: {score}"
  - "Best: {score}"
  - Robot
  - Next level
  - Energy
  - Time
  - A new record!
  - Again
  - Free play. No score.
  - Play again
  - Each swing past the flag counts.
  - Lift the links, then release.
  - "{seconds} s left"
  - Watch it closely…
  - The colours show what else could have happened.
  - "In {seconds} s, where will the tip be? Touch that spot."
  - "Guess {number} of {count}"
  - Keep the cart under the tip!
  - You did it!
  - It fell.
  - "Goal: {seconds} s"
  - Drag the cart to keep the pole up.
  - Time is up.
