title: What was lost
description: For players who need a grief to begin from. Roll, then say whose it was.
dice: 2d6
audience: players
warnings: [grief]
rows:
  2: The two people who raised you, and the house that smelled of them.
  3: A son or daughter, grown now, who is not coming back.
  4: The brother or sister who knew you before you were careful.
  5: A body that did what you asked of it.
  6: Your trust in your own mind.
  7: The one place where you had a key and did not need to knock.
  8: The work that you answered with when people asked who you were.
  9: The years in which you should have been young.
  10: The person whose side of the bed you still keep to.
  11: The life that you had been saving yourself for.
  12:
    text: Two losses, and one led to the other.
    again: {times: 2, ignoring: 12}
