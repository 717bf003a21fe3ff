title: The Paying Guest
game: forensic-fable
warnings: [home invasion, gaslighting, starvation]
description: >-
  It takes the room that a household cannot bear to clear. Nobody recalls the advertisement. It is
  soft, damp and very quiet, pays in coins of a king who never reigned, and comes down to every
  meal. The family grow thin and say that it is no trouble.
skill: 5
stamina: 13
damage: 1
tell: >-
  Five plates on the rack, in a house of four. The wallpaper on the landing is warm.
wants: >-
  Second helpings, and in time the whole upstairs.
trick: >-
  It looks hurt. The family take its side, and you must pass a <see mettle> to reach it without
  harming one of them.
weakness: >-
  Give it a week’s notice, in writing, signed by whoever has been keeping the room as it was.
