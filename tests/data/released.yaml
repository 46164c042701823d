# The interface of version 0.1.0, as tests/support/interface.py describes it, and the values that
# this version read from formats/v1. It is a record: add to it at a release, and change nothing.
commands:
  swingchain:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    --version: {takes: 0, default: None, required: false}
  run:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: '?', default: None, required: false}
    --size: {takes: null, default: None, required: false}
    --fullscreen: {takes: 0, default: 'False', required: false}
    --fps: {takes: null, default: '60.0', required: false}
    --paused: {takes: 0, default: 'False', required: false}
    --links: {takes: null, default: None, required: false}
    --ghosts: {takes: null, default: None, required: false}
    --duration: {takes: null, default: None, required: false}
    --log: {takes: null, default: None, required: false}
  list:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
  check:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: +, default: None, required: true}
  simulate:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: null, default: None, required: true}
    -o: {takes: null, default: None, required: false}
    --output: {takes: null, default: None, required: false}
    --duration: {takes: null, default: '10.0', required: false}
    --rate: {takes: null, default: '60.0', required: false}
    --tolerance: {takes: null, default: None, required: false}
    --step: {takes: null, default: None, required: false}
    --links: {takes: null, default: None, required: false}
  modes:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: null, default: None, required: true}
    -o: {takes: null, default: None, required: false}
    --output: {takes: null, default: None, required: false}
    --links: {takes: null, default: None, required: false}
  plot:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: null, default: None, required: true}
    -o: {takes: null, default: None, required: true}
    --output: {takes: null, default: None, required: true}
    --duration: {takes: null, default: '10.0', required: false}
    --links: {takes: null, default: None, required: false}
  record:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: null, default: None, required: true}
    -o: {takes: null, default: None, required: true}
    --output: {takes: null, default: None, required: true}
    --duration: {takes: null, default: '10.0', required: false}
    --start: {takes: null, default: '0.0', required: false}
    --size: {takes: null, default: None, required: false}
    --fps: {takes: null, default: None, required: false}
    --links: {takes: null, default: None, required: false}
    --ghosts: {takes: null, default: None, required: false}
    --theme: {takes: null, default: None, required: false}
    --bare: {takes: 0, default: 'False', required: false}
  map:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: null, default: None, required: true}
    -o: {takes: null, default: None, required: true}
    --output: {takes: null, default: None, required: true}
    --size: {takes: null, default: '(512, 512)', required: false}
    --duration: {takes: null, default: '10.0', required: false}
    --links: {takes: null, default: None, required: false}
  exhibit:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1: {takes: '?', default: None, required: false}
    --windowed: {takes: 0, default: 'False', required: false}
    --size: {takes: null, default: None, required: false}
    --state-dir: {takes: null, default: None, required: false}
  schema:
    -h: {takes: 0, default: None, required: false}
    --help: {takes: 0, default: None, required: false}
    argument 1:
      takes: '?'
      default: '''preset'''
      required: false
      choices: {preset: true, exhibit: true}
python:
  sim:
    Chain:
      gravity: attribute
      spin_rate: attribute
      spin_offset: attribute
      shake_amplitude: attribute
      shake_frequency: attribute
      __len__:
        self: {kind: positional or keyword, required: true, place: 0}
      lengths: attribute
      masses: attribute
      moments: attribute
      carried_moments: attribute
      reach: attribute
      energy_scale: attribute
      hanging_potential: attribute
      swing_rate: attribute
      is_shaken: attribute
      has_losses: attribute
      without_losses:
        self: {kind: positional or keyword, required: true, place: 0}
      joints:
        self: {kind: positional or keyword, required: true, place: 0}
        theta: {kind: positional or keyword, required: true, place: 1}
      links: attribute
      ():
        links: {kind: positional or keyword, required: true, place: 0}
        gravity: {kind: positional or keyword, required: false, place: 1, default: '9.81'}
        spin_rate: {kind: positional or keyword, required: false, place: 2, default: '0.0'}
        spin_offset: {kind: positional or keyword, required: false, place: 3, default: '0.0'}
        shake_amplitude: {kind: positional or keyword, required: false, place: 4, default: '0.0'}
        shake_frequency: {kind: positional or keyword, required: false, place: 5, default: '0.0'}
    Drag:
      linear: attribute
      quadratic: attribute
      ():
        linear: {kind: positional or keyword, required: false, place: 0, default: '0.0'}
        quadratic: {kind: positional or keyword, required: false, place: 1, default: '0.0'}
    Link:
      bob_mass: attribute
      rod_mass: attribute
      rod_center: attribute
      rod_inertia: attribute
      bob_drag: attribute
      rod_drag: attribute
      friction: attribute
      center: attribute
      mass: attribute
      moment: attribute
      own_inertia: attribute
      inertia: attribute
      length: attribute
      ():
        length: {kind: positional or keyword, required: true, place: 0}
        bob_mass: {kind: positional or keyword, required: false, place: 1, default: '0.0'}
        rod_mass: {kind: positional or keyword, required: false, place: 2, default: '0.0'}
        rod_center: {kind: positional or keyword, required: false, place: 3, default: None}
        rod_inertia: {kind: positional or keyword, required: false, place: 4, default: None}
        bob_drag:
          kind: positional or keyword
          required: false
          place: 5
          default: {linear: 0.0, quadratic: 0.0}
        rod_drag:
          kind: positional or keyword
          required: false
          place: 6
          default: {linear: 0.0, quadratic: 0.0}
        friction: {kind: positional or keyword, required: false, place: 7, default: '0.0'}
    Sample:
      time: attribute
      theta: attribute
      omega: attribute
      kinetic: attribute
      potential: attribute
      total: attribute
      dissipated: attribute
      work: attribute
      drift: attribute
      unpacks as: time theta omega kinetic potential total dissipated work drift
      ():
        time: {kind: positional or keyword, required: true, place: 0}
        theta: {kind: positional or keyword, required: true, place: 1}
        omega: {kind: positional or keyword, required: true, place: 2}
        kinetic: {kind: positional or keyword, required: true, place: 3}
        potential: {kind: positional or keyword, required: true, place: 4}
        total: {kind: positional or keyword, required: true, place: 5}
        dissipated: {kind: positional or keyword, required: true, place: 6}
        work: {kind: positional or keyword, required: true, place: 7}
        drift: {kind: positional or keyword, required: true, place: 8}
    Simulation:
      chain: attribute
      time: attribute
      energy_scale: attribute
      is_held: attribute
      hold:
        self: {kind: positional or keyword, required: true, place: 0}
        hands: {kind: positional or keyword, required: true, place: 1}
      advance:
        self: {kind: positional or keyword, required: true, place: 0}
        until: {kind: positional or keyword, required: true, place: 1}
        deadline: {kind: keyword-only, required: false, default: inf}
        on_tick: {kind: keyword-only, required: false, default: None}
      sample:
        self: {kind: positional or keyword, required: true, place: 0}
        time: {kind: positional or keyword, required: true, place: 1}
      samples:
        self: {kind: positional or keyword, required: true, place: 0}
        duration: {kind: positional or keyword, required: true, place: 1}
        rate: {kind: positional or keyword, required: true, place: 2}
      change:
        self: {kind: positional or keyword, required: true, place: 0}
        chain: {kind: positional or keyword, required: true, place: 1}
        time: {kind: positional or keyword, required: true, place: 2}
        kept: {kind: positional or keyword, required: false, place: 3, default: None}
      copy:
        self: {kind: positional or keyword, required: true, place: 0}
      ():
        chain: {kind: positional or keyword, required: true, place: 0}
        theta: {kind: positional or keyword, required: true, place: 1}
        omega: {kind: positional or keyword, required: false, place: 2, default: None}
        tolerance: {kind: keyword-only, required: false, default: None}
        step: {kind: keyword-only, required: false, default: None}
    SimulationError:
      caught as: {ArithmeticError: true, Exception: true, BaseException: true, object: true}
    normal_modes:
      chain: {kind: positional or keyword, required: true, place: 0}
  presets:
    Preset:
      texts:
        self: {kind: positional or keyword, required: true, place: 0}
      chain:
        self: {kind: positional or keyword, required: true, place: 0}
      angles:
        self: {kind: positional or keyword, required: true, place: 0}
      speeds:
        self: {kind: positional or keyword, required: true, place: 0}
      simulation:
        self: {kind: positional or keyword, required: true, place: 0}
        tolerance: {kind: keyword-only, required: false, default: None}
        step: {kind: keyword-only, required: false, default: None}
      traced_joints:
        self: {kind: positional or keyword, required: true, place: 0}
      with_links:
        self: {kind: positional or keyword, required: true, place: 0}
        count: {kind: positional or keyword, required: true, place: 1}
      relinked:
        self: {kind: positional or keyword, required: true, place: 0}
        links: {kind: positional or keyword, required: true, place: 1}
      with_ghosts:
        self: {kind: positional or keyword, required: true, place: 0}
        count: {kind: positional or keyword, required: true, place: 1}
      with_counts:
        self: {kind: positional or keyword, required: true, place: 0}
        links: {kind: positional or keyword, required: true, place: 1}
        ghosts: {kind: positional or keyword, required: false, place: 2, default: None}
      posed:
        self: {kind: positional or keyword, required: true, place: 0}
        theta: {kind: positional or keyword, required: true, place: 1}
        digits: {kind: positional or keyword, required: false, place: 2, default: '2'}
      checked:
        fields: {kind: variadic keyword, required: false}
      changed:
        self: {kind: positional or keyword, required: true, place: 0}
        fields: {kind: variadic keyword, required: false}
      version: {required: false}
      title: {required: false}
      caption: {required: false}
      invitation: {required: false}
      gravity: {required: false}
      angles_from: {required: false}
      links: {required: true}
      spin: {required: false}
      shake: {required: false}
      time_scale: {required: false}
      trail: {required: false}
      ghosts: {required: false}
      theme: {required: false}
      panels: {required: false}
      overlays: {required: false}
      scenery: {required: false}
      replay: {required: false}
    PresetError:
      caught as: {ValueError: true, Exception: true, BaseException: true, object: true}
      ():
        problems: {kind: positional or keyword, required: true, place: 0}
        more: {kind: variadic positional, required: false, place: 1}
    list_presets: {}
    load_preset:
      name_or_path: {kind: positional or keyword, required: true, place: 0}
    save_preset:
      preset: {kind: positional or keyword, required: true, place: 0}
      name: {kind: positional or keyword, required: true, place: 1}
      overwrite: {kind: keyword-only, required: false, default: 'False'}
built in: [double, butterfly, triple, single, island, n-link, rope, falling-chain, upside-down, damped-triple, turning-arm,
  modes, moon, lab-double, lab-triple, map]
columns: {simulate triple --duration 0.1 -o: 't,theta1,theta2,theta3,omega1,omega2,omega3,kinetic,potential,total,dissipated,work,drift',
  modes triple -o: 'mode,frequency_hz,shape1,shape2,shape3', run triple --duration 0.1 --size 640x360 --log: 't,theta1,theta2,theta3,omega1,omega2,omega3,kinetic,potential,total,dissipated,work,drift,wall,frame_ms,held,pivot_px,pivot_py,tip_px,tip_py'}
presets:
  every-key.yaml: &id001
    keys:
      version: 1
      title: {en: Every key, de: Jeder Schlüssel}
      caption: 'Three rods: one compound, two alike.'
      invitation: Catch the lowest bob.
      gravity: 3.5
      angles_from: horizontal
      links:
      - length: 0.7
        bob_mass: 0.3
        rod_mass: 1.1
        rod_center: 0.2
        rod_inertia: 0.06
        angle: 45.0
        speed: -90.0
        bob_drag: {linear: 0.01, quadratic: 0.02}
        rod_drag: {linear: 0.03, quadratic: 0.04}
        friction: 0.005
        repeat: 1
      - length: 0.25
        bob_mass: 0.5
        rod_mass: 0.0
        rod_center: null
        rod_inertia: null
        angle: -90.0
        speed: 0.0
        bob_drag: {linear: 0.0, quadratic: 0.0}
        rod_drag: {linear: 0.0, quadratic: 0.0}
        friction: 0.0
        repeat: 1
      - length: 0.25
        bob_mass: 0.5
        rod_mass: 0.0
        rod_center: null
        rod_inertia: null
        angle: -90.0
        speed: 0.0
        bob_drag: {linear: 0.0, quadratic: 0.0}
        rod_drag: {linear: 0.0, quadratic: 0.0}
        friction: 0.0
        repeat: 1
      spin: {rate: 180.0, offset: 0.2}
      shake: {amplitude: 0.01, frequency: 80.0}
      time_scale: 0.5
      trail:
        seconds: 3.0
        joints: [1, 3]
        exposure: true
      ghosts: {count: 500, spread: 0.25, seconds: 1.5, gather: false}
      theme: paper
      panels: [energy, angles, phase, divergence, modes, map]
      overlays: [ruler, stopwatch, velocity, force]
      scenery: torso
      replay: 30.0
    chain:
      links:
      - length: 0.7
        bob_mass: 0.3
        rod_mass: 1.1
        rod_center: 0.2
        rod_inertia: 0.06
        bob_drag: {linear: 0.01, quadratic: 0.02}
        rod_drag: {linear: 0.03, quadratic: 0.04}
        friction: 0.005
      - length: 0.25
        bob_mass: 0.5
        rod_mass: 0.0
        rod_center: null
        rod_inertia: null
        bob_drag: {linear: 0.0, quadratic: 0.0}
        rod_drag: {linear: 0.0, quadratic: 0.0}
        friction: 0.0
      - length: 0.25
        bob_mass: 0.5
        rod_mass: 0.0
        rod_center: null
        rod_inertia: null
        bob_drag: {linear: 0.0, quadratic: 0.0}
        rod_drag: {linear: 0.0, quadratic: 0.0}
        friction: 0.0
      gravity: 3.5
      spin_rate: 3.141592653589793
      spin_offset: 0.2
      shake_amplitude: 0.01
      shake_frequency: 80.0
    start:
    - [2.356194490192345, 0.0, 0.0]
    - [-1.5707963267948966, 0.0, 0.0]
  every-unit.yaml: *id001
exhibits:
  exhibit/every-key.yaml:
    version: 1
    presets:
    - double
    - {preset: ../every-key.yaml, seconds: 90.0}
    seconds: 30.0
    idle: 20.0
    languages: [de-CH, en, nl]
    controls: [presets, restart, pause, slow, ghosts, map, language]
    hours:
      mon: closed
      tue-thu: ['9:00-12:00', '13:00-17:30']
      fri: 18:00-1:30
      sat, sun: 10am-6pm
    display: 2
    fps: 30
    theme: paper
    fonts: {nl: fonts/own.ttf}
    phrases:
      nl: {Language name: Nederlands, 'Still there? Starting over in {seconds}': 'Opnieuw over {seconds}'}
  exhibit/least.yaml:
    version: 1
    presets: [double]
    seconds: 60.0
    idle: 45.0
    languages: [en]
    controls: [presets, restart, slow, language]
    hours: null
    display: 1
    fps: 60
    theme: null
    fonts: {}
    phrases: {}
