title: The Knocker-Up
game: orrorsh
authors: [Dreadpress contributors]
warnings: [corpses, death of a partner, grief, paralysis, starvation]
description: >-
  She once woke a mill town for a penny a week. Now she sees to it that nobody she is fond of need
  ever get up again.

power: 4
evil: {base: 10, available: 8}
true_fear_score: 5
fear: 6
possibilities: 2

public_persona: >-
  Mrs Garland, a soft-spoken widow in felt slippers, who sits up with the sick and will take no
  payment.
true_persona: >-
  Nan Oddie, with a voice that could cross three streets, in a rage at anyone who makes a sound.
  “You’ll wake him, you selfish article!”
true_nature: >-
  Her husband Ned begged for five more minutes. Thinking of the twopenny fine, she rapped until he
  rose. The boiler burst at four minutes past six, and only the latecomers lived. She dug him up
  and put him back to bed. That winter she froze on his doorstep, and it has not stopped her.
true_form: >-
  A bonnet with grey mill fluff where the face should be. Her arms unfold, joint after joint, to
  the height of a bedroom window.
true_fear: That she will knock and he will not get up. Until she tries, he is only sleeping.
true_death: >-
  Chalk five o’clock on Ned’s slate, pay her a penny, and put her old pole in her hand. She must
  knock at his window, call him, and hear that there is no answer.

powers:
  - name: Lie-In
    source: evil
    rating: 3
    restriction: [nocturnal]
    cost: 2
    description: >-
      She strokes a windowpane, and one person behind it sleeps until she is ended. Sleepers
      starve in three weeks.
  - name: Five More Minutes
    source: evil
    rating: 2
    cost: 2
    description: Everyone in earshot nods where they stand, and loses five minutes.
  - name: Hush
    source: evil
    rating: 1
    cost: 1
    description: Fluff drifts down, and one room or street is soundless for a scene.

weaknesses:
  - A sudden clang shows her true form, and holds her still for a round.
  - She cannot harm a house that has a waking hour chalked at its door.
lair: The bedroom of 9 Tenter Row, a condemned terrace behind the old boiler house.
last_trick: >-
  The hunters wake in their own beds, on a Sunday, having won. Only the silence of the church
  bells betrays the dream. A shout ends it.
