title: Manias
dice: d6
course: sustained
audience: players
warnings: [mental illness, compulsion]
rows:
  1:
    name: Kleptomania
    text: No day can end until you have pocketed something. If only friends are near, it is theirs.
    lasts: until cured
  2:
    name: Egomania
    text: >-
      You are the one who counts, and you decide accordingly. To come second at anything makes you
      furious.
    lasts: until cured
  3:
    name: Mythomania
    text: The plain truth will not come out of your mouth. It arrives enlarged, or replaced.
    lasts: until cured
  4:
    name: Pyromania
    text: Something has to burn each day. A match will do, but a barn would do better.
    lasts: until cured
    warnings: [fire]
  5:
    name: Megalomania
    text: >-
      Enough money and standing would make you safe. You will start by outranking your companions,
      and go on from there.
    lasts: until cured
  6:
    name: Logomania
    text: Silence is where it gets in, so you leave none, and you let nobody else speak last.
    lasts: until cured
