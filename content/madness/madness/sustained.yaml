title: Sustained madness
description: It stays until talk, treatment or magic lifts it. Whatever it took comes back then.
dice: d6
course: sustained
audience: players
warnings: [mental illness]
rows:
  1:
    name: Shell Shocked
    text: >-
      Part of you is still there. Each time your Strain rises, roll a d6. A 1 puts you back in it,
      seeing it all again, and <see stupefied> for a minute.
    lasts: until cured
    do: will -= 2
    warnings: [hallucinations]
  2:
    name: Obsessed
    text: >-
      One companion, picked by lot, is all that matters. You would step in front of anything for
      them, or for a kind word from them. Now and then you are sure that the others are working to
      part you.
    lasts: until cured
    warnings: [obsession]
  3:
    name: Possessed
    text: >-
      Each time your Strain rises, something else wears your face for a moment. Anyone who sees it
      from twenty feet or nearer rolls Will, and takes d2 Strain if they fail.
    lasts: until cured
    do: mind -= 1
    warnings: [possession]
  4:
    name: Tormented
    text: A low note has begun that nobody else hears, and everything reaches you through it.
    lasts: until cured
    do: agility -= 1
  5:
    name: Staggered
    text: Your hands have started to shake. You learn to fill a cup halfway.
    lasts: until cured
    do: brawn -= 1
  6:
    name: Mania
    text: One need grows until it crowds the others out.
    lasts: until cured
    do: draw manias
