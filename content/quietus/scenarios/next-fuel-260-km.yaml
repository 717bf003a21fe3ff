title: Next Fuel 260 km
game: quietus
authors: [Dreadpress contributors]
warnings: [road accidents, injury, memory loss, loss of identity, grief, estrangement, body horror]
pitch: >-
  Three years after the crash, a husband and wife drive north to sell the last thing that they own
  together. They had agreed not to stop at the roadhouse where they stopped that night.

characters:
  - name: Stavros Kallis
    description: >-
      He said that he was fine to drive, fell asleep, and walked away with a cut thumb. He has
      apologised every day since, and has retiled the whole house for her without being asked.
    fear: If he stops being sorry there will be nothing left of him.
  - name: Hanh Truong
    description: >-
      The crash took her left leg below the knee, and she was back at work, surveying, within
      eighteen months. She could live with that. She is leaving because of the apologies.
    fear: That she has kept him guilty because it was easier than being sad.

location: >-
  Mulga Bore Roadhouse, on the Stuart Highway, closed for two years. Four dead pumps, a dining room,
  a cold store and a payphone, with gibber plain to the horizon. It is nearly midnight. Their ute,
  towing the caravan that they are selling, has boiled over on the forecourt.

yesterday: >-
  They signed the divorce application at a motel in Port Augusta. The clerk had given them a double
  by mistake. Stavros slept in the ute, where she could see him from the window.

questions:
  - >-
    You stopped here for nineteen minutes. Tell it together, in order, with everything that you
    ordered and said.
  - Now each of you, tell me privately about the moment when you could have stopped it.

absent: >-
  Noreen, the old owner, still lives behind the workshop. She answered their call on the UHF, and
  when she heard their names she was silent for a while. She said that she would meet them inside.

horror:
  name: The Nineteen Minutes
  description: >-
    Both have gone over that last stop so many times that they have worn a groove, and tonight they
    have driven into it. From 11.41 until midnight it is three years ago. Then it is 11.41. They
    keep their memories, and any harm done tonight. Everything else comes back thinner, like a shirt
    washed too often. Start a new round after every roll or two, and tell it in fewer words. The
    whole game fits in an hour. The crash cannot be prevented. Whoever takes the keys, midnight
    comes, and each attempt wears out more of the world.
  wants: One more try.

opening: |
  > [!READ-ALOUD]
  > The sign flickers and comes on. The door that was chained swings open on cricket and the smell
  > of pies, and the clock over the counter says 11.41. Hanh, the lino is cold under both your feet.
  > Noreen looks up from the till, three years younger. “You two look done in. Who’s driving?”

  Play the first round just as they told it. At midnight, headlights sweep the room and metal rolls
  a long way off. Then read the opening again, leaving out a sentence.

signs:
  - >-
    **Second round.** It is all the same, down to the moth on the sugar bowl, except that the coffee
    tastes of nothing. “You two look done in. Who’s driving?”
  - >-
    **Third.** The truckie in the corner has only the side of his face that they saw. Hanh’s hand
    has found Stavros’s, as it did then. It would be easy to stay.
  - >-
    **Fourth.** Stars show through the ceiling. A thumb goes through the table like wet bread. “You
    two. Who’s driving?”
  - >-
    **Fifth.** The cold store is full of them, fine as onion skin, a pair for every sleepless night.
    All are passing the keys.
  - >-
    **Sixth.** A counter, a light, a shape. “Who?”
  - >-
    **Seventh.** A light.
  - >-
    **After that,** say nothing. Put your own keys on the table.

ways_out:
  - >-
    Find where their memories disagree, such as the colour of a door. The present is behind it, with
    the workshop and the coolant.
  - Each tell the other what they told you in private, with no apology and no comfort.
  - >-
    Change nothing. Let Hanh hand him the keys, both knowing, and ride through midnight with their
    eyes open.

consequences:
  - Their wedding day wears through. Both know the date, and neither can picture it.
  - The floor tears, and someone goes in to the hip. There is nothing under it, not even cold.
  - Midnight comes early, and this time Stavros is awake for all of it.
  - One of them misses a round, and the other spends it with a copy who says just the right things.

npcs:
  - name: Noreen Dunstan
    description: >-
      She was first to the wreck, and held the tourniquet for two hours. She is as real as they are,
      but has sunk into her part and is fading with it.
    secret: >-
      She saw him yawn and rang up a cabin, and then remembered that she had stripped the bed. Some
      of the groove is hers.

scars:
  - character: Stavros Kallis
    memory: >-
      Telling the constable that there had been a kangaroo, and seeing Hanh, on the stretcher, hear
      him say it.
    brings: The seat-belt cutter that he now carries everywhere
    anxiety: 2
  - character: Stavros Kallis
    memory: >-
      The evening she put on a record and asked him to dance. He wept so hard that she ended up
      fetching him a glass of water.
    brings: Her wedding ring, found on the draining board next day
    anxiety: 2
  - character: Hanh Truong
    memory: >-
      Coming out here alone last winter to measure the tyre marks, in search of a figure that would
      make it nobody’s fault. The road had been resealed.
    brings: Her field book, with the roadhouse drawn as it really is
    anxiety: 2
  - character: Hanh Truong
    memory: >-
      The parcel from the woman who saved her life, which she sent back unopened because she was
      sick of being grateful.
    brings: Noreen, who knows her for a moment
    anxiety: 2

handouts:
  - title: Mulga Bore Roadhouse
    style: receipt
    text: |
      14 JAN 23:41

      | Item | $ |
      |---|--:|
      | Diesel | 96.10 |
      | Coffee | 4.50 |
      | Coffee | 4.50 |
      | Cabin, 1 night | VOID |

      NEXT FUEL 260 KM

      PLEASE CALL AGAIN
    secret: >-
      Noreen gives them this in the first round. Take it back at each midnight, tear off a strip,
      and give it to them again.

last_shot: >-
  The clock in the dining room, under two years of dust. The minute hand trembles, as it might with
  a failing battery. If anyone got out, it moves on to one minute past twelve.
