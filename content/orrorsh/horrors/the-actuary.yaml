title: The Actuary
game: orrorsh
authors: [Dreadpress contributors]
warnings: [death, death of a partner, grief, obsession]
description: >-
  The life tables of the Lantern Provident have not been wrong in nineteen years. Its ninety
  thousand members die on the day.

power: 7
evil: {base: 27, available: 21}
true_fear_score: 10
fear: 10
possibilities: 5

public_persona: >-
  Sir Ambrose Quaye, the serene chairman, who pays every widow promptly and often arrives with the
  cheque beforehand.
true_persona: >-
  A frantic junior clerk, inked to the elbows, begging to be marked wrong. “It’s a carried figure.
  It must be. Look again.”
true_nature: >-
  Matthias, who shared his life, wanted to give up work and see the south. Ambrose calculated that
  they had thirty-one years in hand, and said that it could wait. That Thursday a slate fell off a
  roof. He has been correcting the world ever since, and hunting for his mistake.
true_form: >-
  A frock coat full of ruled columns, down which small figures fall. Seen closely, they are waving.
true_fear: That the sum was right, and it was only chance. There was nothing that he could have known.
true_death: >-
  Three auditors, chosen by lot, must work the original sum in front of him and sign it as
  correct. It takes all night. He blots, from the feet upwards.

powers:
  - name: Maturity
    source: evil
    rating: 3
    cost: 3
    description: >-
      He enters a date against your signature, at least a week ahead. From its first minute, every
      loose slate and bolting horse seeks you.
  - name: Allowed For
    source: evil
    rating: 2
    cost: 2
    description: He foresaw one reasoned plan. The door is locked, or the witness has been paid.
  - name: Annuity
    source: light
    rating: 2
    restriction: [daylight]
    cost: 1
    description: He heals a member who is dying early. Many would kill for him in gratitude.
  - name: General Meeting
    source: evil
    rating: 2
    restriction: [graveyard]
    ground: hallowed
    cost: 1
    description: A dozen paid-up members rise from their graves, and carry out one motion.

weaknesses:
  - He cannot foresee a choice that was honestly left to a coin.
  - He cannot refuse an audit demanded in writing by seven members.
lair: >-
  The lowest strongroom, where the sum lies on a packed trunk with two unused steamer tickets.
last_trick: >-
  He alters a 3 to an 8, and lets a tired auditor find it. If anyone says “Here it is,” he is
  free.
