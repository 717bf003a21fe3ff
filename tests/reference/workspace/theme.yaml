$schema: ../../../schemas/theme.schema.json
colour: "#24402f"
display: oswald
text: alegreya
ornament: ripples
look: classic
columns: 1
stylesheet: fen/style.css
