# A complete exhibit. Copy this folder, then:
#   swingchain check exhibit.yaml
#   swingchain exhibit exhibit.yaml        (Ctrl+Shift+Q quits)
# The German and Dutch texts in this folder are model-translated.
version: 1

presets:
  - double                                      # a built-in: `swingchain list` shows the names
  - {preset: ours/heavy-top.yaml, seconds: 90}  # a path from this file, with a longer turn

seconds: 60   # each preset's turn while nobody plays
idle: 45      # seconds without a touch before everything resets

controls: [presets, restart, slow, language]

# Remove the # signs to keep the screen black outside these hours.
# hours:
#   mon: closed
#   tue-fri: 9:00-17:30
#   sat, sun: 10:00-18:00

# English and German come with the program. Dutch is added below, and in ours/heavy-top.yaml.
# `swingchain check` lists whatever a language still lacks.
languages: [en, de, nl]

phrases:
  nl:
    Language name: Nederlands
    Previous: Vorige
    Next: Volgende
    Restart: Opnieuw
    Pause: Pauze
    Play: Verder
    Slow motion: Vertraagd
    Ghosts: Schimmen
    Map: Kaart
    Touch the pendulum to play: Raak de slinger aan om te spelen
    Still there? Starting over in {seconds}: Ben je er nog? Opnieuw over {seconds}
    Drag a link to set its angle: Sleep een schakel om de hoek in te stellen
    Too wild to keep up. Press Restart: Te wild om bij te houden. Druk op Opnieuw
    A wild throw! The brake is calming it.: Een wilde worp! De rem brengt hem tot rust.
    "{pace} real time": "{pace} de echte tijd"
    "Pendulum {number}": "Slinger {number}"
    Touch the screen for your turn: Raak het scherm aan, dan ben jij aan de beurt
    More: Meer
    Scenes: Scènes
    Close: Sluiten
    "{number} of {count}": "{number} van {count}"
    # The title, caption and invitation of the built-in preset
    Double pendulum: Dubbele slinger
    One pendulum hangs from another. The rules are simple, but nobody can predict it for long.:
      De ene slinger hangt aan de andere. De regels zijn simpel, maar niemand kan ver vooruitzien.
    Catch it and throw it.: Vang hem en gooi hem weg.
  de:
    Restart: Von vorn   # in place of the program's own word
