conditions:
  stupefied: >-
    The world reaches you late and muffled. On your turn you may move or act, but not both, and you
    cannot do anything that needs close attention.
  incapacitated: You are awake, but you cannot act, move more than a crawl, or defend yourself.
  unconscious: You fall where you are, drop what you hold, and know nothing until you wake.
  blind: >-
    You cannot see. You fail at whatever needs sight alone, and make any roll that leans on it
    with a <see penalty>.
  afflicted: You carry at least one madness from <see sustained>, until it is cured.
  drunk: One more drink before a <see long-rest> will leave you retching on the floor.
  tempted: Your next <see dependency> has a <see penalty>.
  dependent: You need a drink every day. See <see going-without>.
  severely-dependent: >-
    You need two drinks every day, and you are <see stupefied> until you are cured. See
    <see going-without>.

terms:
  penalty: Roll three dice in place of two, and keep the lowest two.
  horrific-scene: >-
    One in which the characters face something gruesome or impossible, such as a friend torn apart,
    or the dead getting up. The GM says when a scene is one.
  panic-roll: >-
    Whatever your game rolls to see whether someone keeps their nerve. If it has nothing, roll Will.
  turn: Your chance to move and act, when moments count. A round is one turn for everyone.
