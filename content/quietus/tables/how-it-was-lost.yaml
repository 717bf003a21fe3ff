title: How it was lost
description: Roll after <see what-was-lost>, or alone for a loss that you already know.
dice: 2d6
audience: players
rows:
  2: Nobody looked after it, and you were the nobody.
  3: {text: It was traded away a bottle or a bet at a time., warnings: [addiction]}
  4: Four seconds of bad timing on an ordinary afternoon.
  5: You had to choose, you chose, and you knew as you did it.
  6: It was there at breakfast and gone by dark, with no note.
  7: Someone who had promised otherwise gave it away.
  8: One thing was said and another was heard, and neither of you rang back.
  9: Nothing went badly wrong. A dozen small things did, in a row.
  10: {text: "A cough, then a scan, then a chair beside a bed.", warnings: [illness]}
  11: {text: "You held everything up for years, and one morning you could not.", warnings: [mental illness]}
  12:
    text: It took two blows.
    again: {times: 2, ignoring: 12}
