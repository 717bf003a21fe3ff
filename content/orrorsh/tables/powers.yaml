title: Powers
description: >-
  Gifts for a horror, or for a hunter who has earned some Evil. Each gives its source and rating,
  and lasts for a scene unless it says otherwise. See <see use-power>.
audience: players
dice: d20
rows:
  1:
    name: Turn Down the Gas
    text: "*Evil, 1.* Every flame in sight shrinks to a blue bead. You see as well as ever."
  2:
    name: Calling Card
    text: >-
      *Evil, 1.* Whoever reads your card remembers inviting you, and has been dreading it all week.
  3:
    name: Damp
    text: >-
      *Evil, 1.* Lay your palm on a wall. In the room beyond, ink runs, powder spoils and no match
      will strike.
  4:
    name: Ear to the Grate
    text: >-
      *Evil, 1.* Leave a pinch of your hair in a fireplace. Until it is swept, you hear whatever is
      said there in unkindness.
  5:
    name: Black Border
    text: >-
      *Evil, 1.* Seal a blank sheet. Its reader finds the news that they most fear, in a hand that
      they know, and believes it for an hour.
  6:
    name: Another Flight
    text: >-
      *Evil, 2.* A staircase gains a landing each time that your pursuers reach one. They can always
      go down, though it is further than it was.
  7:
    name: Sit for the Portrait
    text: >-
      *Evil, 2.* Step into a painted likeness, and out of any other in the house. The sitters look
      crowded ever after.
  8:
    name: Tight Lacing
    text: >-
      *Evil, 2.* One person’s clothes take themselves in by an inch a round. They can fight or
      shout, but not both, until someone cuts a seam.
  9:
    name: Cut Dead
    text: >-
      *Evil, 2.* Turn your back on someone in company. Until the next meal is served, nobody who saw
      you do it can see or hear them.
  10:
    name: Pawn the Wound
    text: >-
      *Evil, 2.* Put one of your wounds into a trinket. It opens on whoever next accepts the thing
      as a gift, or on you after a month.
  11:
    name: Below Stairs
    text: >-
      *Evil, 2.* Ring any bell, and the house’s dead servants answer. They will fetch, carry and
      hold a person down, but will not use the front door.
  12:
    name: Chief Mourner
    text: >-
      *Evil, 3.* Walk behind a coffin, and take the place of the deceased for a week: the chair, the
      keys, the family’s love. The dog is not deceived.
  13:
    name: Demolition Order
    text: >-
      *Evil, 3.* Chalk a cross on a building. It suffers a century of neglect in ten minutes,
      starting with the stairs.
  14:
    name: The Late Train
    text: >-
      *Evil, 3.* An unlit train stops for you at any platform, and reaches any other within the
      hour. One of those who board will not remember the year just past.
  15:
    name: Night Light
    text: >-
      *Light, 1.* A candle that you light for someone else cannot be put out until they wake.
  16:
    name: Put the Kettle On
    text: >-
      *Light, 1.* Whoever holds a cup that you poured can tell the worst thing that they have seen,
      clearly and without living it again.
  17:
    name: Plain Daylight
    text: >-
      *Light, 2.* Open your watch case, and let out a minute of last noon. Whatever it falls on
      casts its true shadow.
  18:
    name: Invisible Mending
    text: >-
      *Light, 2.* Darn the tear in a garment, and the wound beneath it closes. You ache in that
      place whenever its owner is in danger.
  19:
    name: Not at Home
    text: >-
      *Light, 2.* Say so at a door, politely. Nothing that means harm can pass it while you stand
      there and keep your temper.
  20:
    name: Called In for Supper
    text: >-
      *Light, 3.* Call someone by the name that they had when they were happiest. Lost, entranced or
      enslaved, they hear, and have one clear minute in which to come.
