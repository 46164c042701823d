title:
  en: 5 · Just enough
  de: 5 · Gerade genug
  fr: 5 · Juste assez
  es: 5 · Lo justo
caption:
  en: Your energy is limited now. A hard throw will not count.
  de: Deine Energie ist jetzt begrenzt. Ein harter Wurf zählt nicht.
  fr: Ton énergie est limitée. Un lancer trop fort ne compte pas.
  es: Ahora tu energía es limitada. Un tiro fuerte no cuenta.

links:
  - {length: 1, bob_mass: 1}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 4
  energy: 20   # J
  rings:
    - {at: [-0.5, 0.87], radius: 0.14}
    - {at: [-1, 0], radius: 0.14}
    - {at: [0.71, -0.71], radius: 0.14}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: Height is stored energy. It turns into speed, and back into height.
    de: Höhe ist gespeicherte Energie. Sie wird zu Tempo und wieder zu Höhe.
    fr: La hauteur est de l’énergie en réserve. Elle devient vitesse, puis hauteur.
    es: La altura es energía guardada. Se vuelve velocidad, y otra vez altura.
  next: rings-6

story:
  en: >-
    Lifting the weight stores energy, and throwing it adds more. Here you have only about enough to
    lift it to the very top.


    A classic roller coaster has a budget too. Its first hill must pay for the whole ride.
  de: >-
    Anheben speichert Energie, Werfen fügt weitere hinzu. Hier hast du nur etwa so viel, dass es
    gerade bis ganz oben reicht.


    Auch eine klassische Achterbahn muss haushalten. Ihr erster Hügel bezahlt die ganze Fahrt.
  fr: >-
    Lever le poids stocke de l’énergie, et le lancer en ajoute. Ici, tu en as tout juste assez pour
    le monter au sommet.


    Les montagnes russes classiques ont aussi un budget : leur première côte paie tout le parcours.
  es: >-
    Levantar la pesa guarda energía, y lanzarla añade más. Aquí tienes apenas la necesaria para
    subirla hasta lo más alto.


    Una montaña rusa clásica también tiene un presupuesto: su primera cuesta paga todo el viaje.
