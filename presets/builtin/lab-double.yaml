# The parameters were measured and fitted by Kaheman, Fasel, Bramburger, Strom, Kutz and Brunton,
# "The experimental multi-arm pendulum on a cart" (arXiv:2205.06231), and published in
# github.com/dynamicslab/MultiArm-Pendulum under the MIT licence. The starting angles are not theirs,
# and nor is the last link's length, which has no effect on the motion.
title:
  en: A real double pendulum
  de: Ein echtes Doppelpendel
  fr: Un vrai pendule double
  es: Un péndulo doble real
caption:
  en: This is a copy of a pendulum that scientists built and measured.
    Its joints rub so little that it swings for minutes.
  de: Dieses Pendel haben Forschende gebaut und vermessen.
    Seine Gelenke reiben so wenig, dass es minutenlang schwingt.
  fr: Voici la copie d’un pendule construit et mesuré en laboratoire.
    Il frotte si peu qu’il oscille plusieurs minutes.
  es: Es la copia de un péndulo construido y medido en un laboratorio.
    Roza tan poco que oscila durante minutos.
invitation:
  en: Throw it to draw a picture of your own.
  de: Wirf es und zeichne dein eigenes Bild.
  fr: Lance-le pour faire ton propre dessin.
  es: Lánzalo para hacer tu propio dibujo.

gravity: 9.80858
links:
  - length: 0.1727192
    rod_mass: 0.09384397
    rod_center: 0.1085652       # m from the upper hinge to the centre of mass
    rod_inertia: 0.0004375294   # kg·m², about that centre
    friction: 0.0002371428      # N·m·s/rad, at the upper hinge
    angle: 165
  - length: 0.2286
    rod_mass: 0.137596
    rod_center: 0.116779
    rod_inertia: 0.001268829
    friction: 1.0e-05
    angle: 175

theme: paper
time_scale: 0.6
trail: {seconds: 0.3, exposure: true}   # as in a photograph with the shutter left open
overlays: [ruler]
replay: 40
settle: 8
