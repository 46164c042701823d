presets: [double]
