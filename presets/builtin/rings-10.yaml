title:
  en: 10 · Three links
  de: 10 · Drei Glieder
  fr: 10 · Trois maillons
  es: 10 · Tres eslabones
caption:
  en: Here is one more joint. Begin gently again.
  de: Noch ein Gelenk kommt dazu. Fang wieder sanft an.
  fr: Voici une articulation de plus. Recommence en douceur.
  es: Aquí hay otra articulación. Empieza de nuevo con suavidad.

links:
  - {length: 0.34, bob_mass: 1, repeat: 3}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  energy: 15   # J
  rings:
    - {at: [-0.89, -0.5], radius: 0.11}
    - {at: [-0.6, -0.8], radius: 0.11}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: Even three links are tame while they have little energy.
    de: Selbst drei Glieder sind zahm, solange sie wenig Energie haben.
    fr: Même trois maillons restent sages tant qu’ils ont peu d’énergie.
    es: Hasta tres eslabones son dóciles mientras tienen poca energía.
  next: rings-11

story:
  en: >-
    Three links can move in many ways, but wild motion needs energy. Give them only a little, and
    they sway together like one soft rope.


    A hanging necklace shows both moods. It sways when you stroll, and dances when you run.
  de: >-
    Drei Glieder können sich auf viele Arten bewegen, doch Wildheit braucht Energie. Gib ihnen nur
    wenig, und sie wiegen sich wie ein weiches Seil.


    Eine Halskette kennt beide Launen. Beim Schlendern schaukelt sie, beim Rennen tanzt sie.
  fr: >-
    Trois tiges peuvent bouger de mille façons, mais s’emballer demande de l’énergie. Donne-leur-en
    peu, et elles ondulent ensemble comme une corde souple.


    Un collier connaît ces deux humeurs : il se balance quand tu marches et danse quand tu cours.
  es: >-
    Tres varillas pueden moverse de muchas maneras, pero desbocarse exige energía. Dales poca y se
    mecerán juntas como una cuerda blanda.


    Un collar conoce los dos humores: se mece cuando paseas y baila cuando corres.
