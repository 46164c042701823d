title:
  en: 9 · Edge of chaos
  de: 9 · Am Rand des Chaos
  fr: 9 · Au bord du chaos
  es: 9 · Al borde del caos
caption:
  en: This needs a start high on the right. A few degrees matter.
  de: Hier musst du hoch oben rechts starten. Wenige Grad entscheiden.
  fr: Il faut partir très haut, à droite. Quelques degrés comptent.
  es: Hay que salir muy arriba, a la derecha. Unos grados importan.

links:
  - {length: 0.5, bob_mass: 1, repeat: 2}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  energy: 31   # J
  rings:
    - {at: [0.85, 0.22], radius: 0.12}
    - {at: [0.81, -0.3], radius: 0.12}
    - {at: [-0.92, -0.31], radius: 0.12}
    - {at: [-0.84, 0.16], radius: 0.12}
    - {at: [-0.03, 0.84], radius: 0.12, avoid: true}
  stars: [1000, 8, 3]   # the most tries for 1, 2 and 3
  lesson:
    en: Two links can barely be aimed, and only for a few seconds.
    de: Mit zwei Gliedern kannst du kaum zielen, und nur für wenige Sekunden.
    fr: Avec deux maillons, on vise à peine, et pour quelques secondes seulement.
    es: Con dos eslabones apenas se puede apuntar, y solo unos segundos.
  next: rings-10

story:
  en: >-
    Two high starts that look alike soon lead to different paths. The first ring forgives a small
    error more easily than the last.


    Forecasts are like that too. Tomorrow’s weather is much easier to get right than next week’s.
  de: >-
    Zwei hohe Starts, die gleich aussehen, führen bald auf verschiedene Wege. Der erste Ring
    verzeiht einen kleinen Fehler eher als der letzte.


    So ist es auch beim Wetter. Das von morgen lässt sich viel leichter vorhersagen als das der
    nächsten Woche.
  fr: >-
    Deux départs hauts qui se ressemblent mènent vite à des trajets différents. Le premier anneau
    pardonne mieux une petite erreur que le dernier.


    La météo aussi : celle de demain est bien plus facile à prévoir que celle de la semaine
    prochaine.
  es: >-
    Dos salidas altas que parecen iguales pronto llevan a caminos distintos. El primer aro perdona
    un pequeño error mejor que el último.


    Con el tiempo pasa igual: es mucho más fácil acertar el de mañana que el de la próxima semana.
