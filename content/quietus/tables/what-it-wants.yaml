title: What it wants
description: It means to kill them, whatever you roll. This is why it has chosen them.
dice: 2d6
rows:
  2: It already has the thing that you loved most, and has come for the rest of the set.
  3: It has decided that you are family, and family stays.
  4: It did the deed, you wore the blame, and it would like the matter closed.
  5: It has you down for an old wrong, and has brought the bill.
  6: It asks politely for the one thing that you cannot hand over.
  7: It let you go once, on your word. You have not kept it.
  8: {text: "It adores you, and wants you to hold still.", warnings: [stalking]}
  9: Nothing but the evening’s sport. You were the house with a light on.
  10: It has stood at the edge of every photograph of you, and is tired of waiting.
  11: Each bad turn in your life was its work, and tonight it wants the credit.
  12:
    text: It has two reasons, and they pull against each other.
    again: {times: 2, ignoring: 12}
