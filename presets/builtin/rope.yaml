title:
  en: The whip
  de: Die Peitsche
  fr: Le fouet
  es: El látigo
caption:
  en: A hundred links ripple like a rope. When a wave reaches the end, the tip cracks like a whip.
  de: Hundert Glieder schlängeln sich wie ein Seil.
    Erreicht eine Welle das Ende, schnellt es wie eine Peitsche.
  fr: Cent maillons ondulent comme une corde.
    Quand une vague arrive au bout, il claque comme un fouet.
  es: Cien eslabones ondulan como una cuerda.
    Cuando una onda llega al final, la punta restalla como un látigo.
invitation:
  en: Grab it near the top and flick it.
  de: Pack es weit oben und gib ihm einen Ruck.
  fr: Prends-le en haut et donne un coup sec.
  es: Agárralo por arriba y dale una sacudida.

# Four stretches of 25 links, each lighter than the last, as in a real whip.
# A little friction at each joint (N·m·s/rad) keeps the rope from crumpling.
links:
  - {repeat: 25, length: 2 cm, rod_mass: 10 g, friction: 0.0004, angle: 110}
  - {repeat: 25, length: 2 cm, rod_mass: 8 g, friction: 0.0003, angle: 125}
  - {repeat: 25, length: 2 cm, rod_mass: 6 g, friction: 0.0002, angle: 140}
  - {repeat: 25, length: 2 cm, rod_mass: 4 g, friction: 0.0001, angle: 155}

time_scale: 0.45
trail:
  seconds: 1.1
  joints: [25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100]
replay: 5.5
settle: 2
