title: Fae Bargains
description: >-
  Offer one of these for a light die, and remember that the price is paid however the roll comes
  out.
dice: d20
audience: players
rows:
  1: >-
    “Take the die, and leave me your shoes.”
  2: >-
    “I will have the face of whoever is waiting for you. You may keep their name.”
  3: >-
    “It is yours, if you answer the next question that a friend asks with the whole truth.”
  4: >-
    “Only eat something. One berry. I will pick it for you.”
  5: >-
    “Let me tell the thing that is hunting you what you smell like.”
  6: >-
    “Give me your house key. Somebody will use it, but they will be very tidy.”
  7: >-
    “One of your friends will think that you hesitated. I choose which.”
  8: >-
    “Seven years, off the far end. You were not going to enjoy them.”
  9: >-
    “Leave every light that you carry on this stone, and walk on.”
  10: >-
    “Sell me one skill of your trade. Tell me who taught you, as it goes.”
  11: >-
    “From now on you come when I whistle. I shall only whistle once.”
  12: >-
    “I want the word ‘home’. You can talk round it.”
  13: >-
    “Carry this egg for me. Keep it warm, and do not listen to it.”
  14: >-
    “Your reflection goes on ahead, and tells the mirror its side of things first.”
  15: >-
    “Say aloud which of the other two you would leave, if it came to that.”
  16: >-
    “The way that you came closes, with something of yours on the other side.”
  17: >-
    “The next kindness that anyone does you will hurt like a burn, and you will show it.”
  18: >-
    “Someone at home stops looking for you tonight, and sleeps well.”
  19: >-
    “Accept the next invitation that you are given, whoever gives it.”
  20: >-
    “Tell us the best thing about this place, and mean it. The place will be listening.”
