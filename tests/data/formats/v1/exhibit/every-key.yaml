# Version 1 of the exhibit format. Later releases must read this file as it stands.
version: 1
presets:
  - double
  - {preset: ../every-key.yaml, seconds: 1.5 min}
seconds: 30
idle: 20 s
languages: [de-CH, en, nl]
controls: [presets, restart, pause, slow, ghosts, map, language]
hours:
  mon: closed
  tue-thu: [9:00-12:00, 13:00-17:30]
  fri: 18:00-1:30
  sat, sun: 10am-6pm
display: 2
fps: 30
theme: paper
fonts: {nl: fonts/own.ttf}
phrases:
  nl:
    Language name: Nederlands
    Still there? Starting over in {seconds}: Opnieuw over {seconds}
