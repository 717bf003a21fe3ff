title: The Dead Weight
game: orrorsh
authors: [Dreadpress contributors]
warnings: [cold, death of a sibling, grief, heights]
description: >-
  It joins a climbing party, makes itself loved, and falls. Then it grows heavier until somebody
  cuts the rope.

power: 6
evil: {base: 16, available: 12}
true_fear_score: 7
fear: 8
possibilities: 3

public_persona: >-
  A delightful amateur, with a new face after every fall. This year it is Mr Lucian Pell, who
  collects mosses.
true_persona: >-
  Andor Marosz, a prosecutor with one case. He knows just what your hands are feeling, and tells
  you. “There goes the left. Nobody would blame you.”
true_nature: >-
  Thirty years ago he held his sister Ilka over a crevasse for most of a night, and then cut the
  rope. Help came at sunrise, nine minutes later. He was told that anyone would have done it,
  and has been proving so ever since.
true_form: >-
  A man of blue ice and gravel, flayed across the palms. Cut ropes trail from his waist, all
  pulling downwards.
true_fear: That someone else would have held on.
true_death: >-
  Tie him on yourself. When he falls, call him by his name, lay an open knife within reach, and
  hold until sunrise. Then haul him up. He cannot survive being saved.

powers:
  - name: Burden
    source: evil
    rating: 3
    cost: 3
    description: His weight doubles with each use. A little of it always shows in his tracks.
  - name: Take In
    source: evil
    rating: 1
    cost: 1
    description: >-
      Whoever has cut him loose grows a cord at the waist. He shortens it daily, and has them
      within the year.
  - name: Voice from Below
    source: evil
    rating: 2
    restriction: [nocturnal]
    cost: 1
    description: He calls in the voice of someone whom the listener let down.
  - name: Set Fair
    source: light
    rating: 2
    restriction: [daylight]
    cost: 1
    description: The sky stays blue for just as long as it takes to pass the point of turning back.

weaknesses:
  - He cannot use a blade, even on his dinner.
  - He cannot undo a knot that another hand has tied.
lair: >-
  The Belfry, a shaft in the Orsolin glacier. Those who cut him loose hang there, alive, listening
  to him go over it again.
last_trick: >-
  The sun seems to rise nine minutes early. Whoever relaxes loses the rope. The false dawn casts
  no shadows.
