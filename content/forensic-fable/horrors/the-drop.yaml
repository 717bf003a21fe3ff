title: The Drop
game: forensic-fable
warnings: [heights, injury]
description: >-
  A fall that began and was not allowed to finish. It lodges in the rope that should have stopped
  it, and comes due each week at the same minute. Ceilings make no difference. Between times it
  creeps home to its owner, a yard of tarred manila at a time.
skill: 10
stamina: 12
damage: d6
tell: >-
  Your ears pop. Your tie lifts gently off your shirt.
wants: >-
  To land, on someone who agrees that it is theirs.
trick: >-
  It turns any floor into a ledge. Whoever fails an attack drops out of sight and arrives, a turn
  later, on the same spot. At 0 Stamina it goes slack for an hour.
weakness: >-
  Rope yourself to someone who has both feet planted and knows what they are risking.
