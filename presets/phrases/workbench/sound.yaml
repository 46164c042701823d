# The sound's controls and their help. Model-translated.

Sound:
  de: Ton
  fr: Son
  es: Sonido
Mute:
  de: Stumm
  fr: Muet
  es: Silencio
Sound off:
  de: Ton aus
  fr: Son coupé
  es: Sonido apagado
Volume {percent}%:
  de: Lautstärke {percent} %
  fr: Volume {percent} %
  es: Volumen {percent} %
Mute; quieter, louder:
  de: Stumm; leiser, lauter
  fr: Muet ; moins fort, plus fort
  es: Silencio; más bajo, más alto
