title: Bruits
audience: players
warnings: [noyade]
rows:
  - <d4> coups frappés sous le plancher.
  - {text: Une voix appelle depuis le large., warnings: [corpses], secret: C’est celle du gardien.}
  - {again: 2}
