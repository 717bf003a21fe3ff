# The file's name is the table's id: try `dreadpress roll sounds` and `dreadpress odds sounds`.
title: Sounds in the walls
dice: d6
audience: players   # without this line, only the GM sees it
rows:
  1-2: Scratching, <d4> feet above your head.
  3: A lullaby that leaves you <see madness/stupefied>.
  4-5:
    name: A voice
    text: It asks, very politely, for <draw names>.
    secret: It belongs to the last caretaker.   # never in the player edition
    warnings: [gaslighting]
  6:
    again: {times: 2, ignoring: 6}
