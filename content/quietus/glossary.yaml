conditions:
  panicking: >-
    Your Anxiety has reached 10. Whatever you try from now on is a desperate roll, and you cannot
    push yourself. Play it that way: no plans, no quiet, only the next door.

terms:
  consequence: >-
    A turn for the worse that stays in the story: a cut hand, a dropped torch, a noise that
    carries. It changes what you can try and how tense the roll is. It never costs dice.
  severe-consequence: >-
    A loss that will not be made good tonight: a broken leg, the car on fire, the thing in the room
    with you. It cannot kill you. Only Despair does that.
  side-character: >-
    Anyone whom the GM plays, other than the horror. They have their own reasons, they will mostly
    help if asked, and helping is how they die.
