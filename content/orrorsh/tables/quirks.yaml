title: Quirks
description: >-
  Habits that a shaken hunter brings home. Take one for each that <see disturbance> counts, and
  roll again for any that you would not enjoy playing.
audience: players
dice: d66
rows:
  11: You count the company on entering a room, and again on leaving it.
  12: You say “Only me” to empty houses, and wait a moment.
  13: You drag every hotel bed to the middle of the floor.
  14: You wear two watches, and trust neither unless they disagree a little.
  15: You take off a glove to shake hands, and hold on until you have felt warmth.
  16: You read the deaths column first, and say “Good” if you are not in it.
  21: You turn portraits to the wall, with an apology to the sitter.
  22: You flour your bedroom floor at night, and tip the maid accordingly.
  23: You never answer to your name until it has been called twice.
  24: You carry so many candle ends that you rattle on stairs.
  25: You post yourself a card each evening, and check the handwriting when it comes.
  26: You pour one cup too many, and let nobody clear it.
  31: You pace out every house, inside and out, and compare the figures.
  32: You hum in cellars, and stop suddenly to hear if anything goes on.
  33: You eat only what you have seen cut open.
  34: You sleep in your boots, and have them polished with you inside.
  35: You call all horrors “our friend”, and no longer use the word for friends.
  36: You ask cab drivers to go once around the square before stopping.
  41: You sew your name into everything, with the address of someone to be told.
  42: You look at the ceiling of a room before you greet anyone in it.
  43: You take your leave thoroughly, even when only going for tobacco.
  44: You leave the last page of every novel unread, so as to have something pending.
  45: You breathe on mirrors, and watch to see which side mists.
  46: You consult the nearest cat before agreeing to anything.
  51: You oil every hinge in the house but your own door’s.
  52: You attend strangers’ funerals, and stay until the grave is quite full.
  53: You give your companions a new password at breakfast, and are hurt if they forget.
  54: You tell the worst stories in the voice of someone reading a railway timetable.
  55: You tie a thread from your wrist to the bedpost, and inspect the knot at dawn.
  56: You will not sit in a chair that is still warm, unless you saw who left it.
  61: You label things in your own rooms with the date on which they last moved.
  62: You buy a return ticket for every journey, and keep the unused halves of other people’s.
  63: You knock before opening cupboards, trunks and soup tureens.
  64: You wear something violently yellow, so as to be easy to find.
  65: You correct ghost stories at parties, quietly, on points of fact.
  66: You stand to watch each sunrise, and thank it as you would a porter.
