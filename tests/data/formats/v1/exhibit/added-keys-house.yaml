# A museum's own look. Stored files depend on these keys.
presets: [double]
logo: logo.png
colors: {background: "#10243e", text: white, accent: "#ffb000", silk: ["#00c2a8", "#ff5a5f"]}
detail: full
