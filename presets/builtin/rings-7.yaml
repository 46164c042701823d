title:
  en: 7 · The elbow
  de: 7 · Der Ellbogen
  fr: 7 · Le coude
  es: 7 · El codo
caption:
  en: From higher up, the joint starts to bend. Pull the chain straight to aim.
  de: Von weiter oben knickt das Gelenk ein. Zieh die Kette zum Zielen straff.
  fr: De plus haut, l’articulation se plie. Tends la chaîne pour viser.
  es: Desde más arriba, la articulación se dobla. Tensa la cadena para apuntar.

links:
  - {length: 0.5, bob_mass: 1, repeat: 2}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  energy: 19   # J
  rings:
    - {at: [-0.68, -0.7], radius: 0.12}
    - {at: [-0.98, -0.14], radius: 0.12}
    - {at: [0.86, 0.17], radius: 0.12, avoid: true}
  stars: [1000, 8, 3]   # the most tries for 1, 2 and 3
  lesson:
    en: The links hand energy back and forth, so no two swings are alike.
    de: Die Glieder reichen Energie hin und her. Kein Schwung gleicht dem anderen.
    fr: Les maillons s’échangent de l’énergie. Aucun passage ne ressemble au précédent.
    es: Los eslabones se pasan la energía. No hay dos vaivenes iguales.
  next: rings-8

story:
  en: >-
    From higher up, the lower link first lags behind and then overtakes. Energy passes back and
    forth through the joint.


    Your leg does this when you kick a ball. The thigh leads, the knee bends, and the foot swings
    through last.
  de: >-
    Von weiter oben bleibt das untere Glied erst zurück und überholt dann. Durch das Gelenk wandert
    Energie hin und her.


    Dein Bein macht das beim Schießen auch. Der Oberschenkel führt, das Knie beugt sich, und der Fuß
    schwingt zuletzt durch.
  fr: >-
    De plus haut, la tige du bas traîne d’abord, puis dépasse l’autre. L’énergie va et vient par
    l’articulation.


    Ta jambe fait pareil quand tu frappes un ballon : la cuisse mène, le genou plie et le pied
    arrive en dernier.
  es: >-
    Desde más arriba, la varilla de abajo primero se retrasa y luego adelanta. La energía va y viene
    por la articulación.


    Tu pierna hace lo mismo al patear un balón: el muslo guía, la rodilla se dobla y el pie llega al
    final.
