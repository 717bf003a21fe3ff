title: Next Fuel 260 km
game: quietus
authors: [Dreadpress contributors]
warnings: [road accidents, injury, memory loss, loss of identity, grief]
pitch: >-
  Three years after the crash, a husband and wife drive north to sell the last thing that they own
  together. They had agreed not to stop at the roadhouse where they stopped that night.

characters:
  - name: Stavros Kallis
    description: >-
      Forty-six, an Adelaide tiler. He said that he was fine to drive, fell asleep, and walked
      away with a cut thumb. He has apologised every day since, and has rebuilt the whole house
      for her without being asked.
    fear: That if he stops being sorry there will be nothing left of him.
  - name: Hanh Truong
    description: >-
      Forty-three, a surveyor. She lost her left leg below the knee, and was back in the field
      within eighteen months. She could live with the crash. She is leaving because of the
      apologies.
    fear: That she has kept him guilty because it was easier than being sad.

location: >-
  Mulga Bore Roadhouse, on the Stuart Highway, closed for two years. Four dead pumps, a dining
  room, a cold store and a payphone, with gibber plain to the horizon. It is nearly midnight.
  Their ute, towing the caravan that they are selling, has boiled over on the forecourt.

yesterday: >-
  They signed the divorce application at a motel in Port Augusta. The clerk had given them a
  double by mistake. Stavros slept in the ute, where she could see him from the window.

questions:
  - Where were you going that night, and what were you celebrating?
  - You stopped here for nineteen minutes. What did you order, and what made you both laugh?
  - Stavros, how tired did you know that you were?
  - Hanh, you had the keys in your hand. Why did you give them back?

absent: >-
  Noreen, the old owner, still lives behind the workshop. She answered their call on the UHF and
  said that she would bring water. Her torch is lying in the yard, lit.

horror:
  name: The Nineteen Minutes
  description: >-
    Both have gone over that last stop so many times that they have worn a groove, and tonight
    they have driven into it. From 11.41 until midnight it is three years ago. Then headlights
    sweep the room, metal rolls a long way off, and it is 11.41. They keep their memories, and any
    harm done tonight. Everything else comes back thinner, like a shirt washed too often. Start a
    new round after every few rolls, with the next sign, and tell it in fewer words. The crash
    cannot be prevented. Whoever takes the keys, midnight comes, and each attempt wears out more
    of the world.
  wants: One more try.

opening: >-
  The sign flickers and comes on. Inside there are pies in the warmer and cricket on the
  television. Hanh feels cold lino under both feet. Noreen looks up from the till, three years
  younger. “You two look done in. Who’s driving?”

signs:
  - >-
    **Second round.** It is all the same, down to the moth on the sugar bowl, except that the
    coffee tastes of nothing. “You two look done in. Who’s driving?”
  - >-
    **Third.** The newspapers are blank inside. The truckie in the corner has only the side of his
    face that they saw. Hanh’s hand has found his, as it did then. It would be easy to stay.
  - >-
    **Fourth.** Stars show through the ceiling. A thumb goes through the table like wet bread.
    “You two. Who’s driving?”
  - >-
    **Fifth.** The cold store is full of Stavros and Hanh, hundreds of them, fine as onion skin,
    one pair for every night that either lay awake. They are all passing the keys.
  - >-
    **Sixth.** There is a counter, a light and a shape. Each can see the pumps through the other.
    “Who?”
  - "**Every round after that.** Say nothing. Put your own keys on the table."

ways_out:
  - Find where their two memories disagree, such as the colour of a door, and force the seam open.
  - >-
    Go somewhere that neither looked that night. The workshop is still in the present, and has
    coolant.
  - Tell Noreen the truth until she remembers her torch, and the way that she came in.
  - Each tell the part that they have always left out, with no apology and no comfort.
  - >-
    Change nothing. Let Hanh hand him the keys, both knowing, and ride through midnight with their
    eyes open.

consequences:
  - Their wedding day wears through. Both know the date, and neither can picture it.
  - The floor tears, and someone goes in to the hip. There is nothing under it, not even cold.
  - Midnight comes early, and this time Stavros is awake for all of it.
  - One of them misses a round, and the other spends it with a copy who says just the right things.
  - A hand stays thin. It can be seen, but it will not lift anything again.

npcs:
  - name: Noreen Dunstan
    description: >-
      Sixty-eight. She was first to the wreck, and held the tourniquet for two hours. She is as
      real as they are, but has sunk into her part and is fading with it.
    secret: >-
      She saw him yawn, had a cabin free, and did not offer it because she had just stripped the
      bed. Some of the groove is hers.

scars:
  - character: Stavros Kallis
    memory: >-
      Telling the constable that there had been a kangaroo, and seeing Hanh, on the stretcher,
      hear him say it.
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
      Coming out here alone last winter to measure the tyre marks, in search of a figure that
      would make it nobody’s fault. The road had been resealed.
    brings: Her field book, with the roadhouse drawn as it really is
    anxiety: 2
  - character: Hanh Truong
    memory: >-
      The parcel from the woman who saved her life, which she sent back unopened because she was
      sick of being grateful.
    brings: Noreen, who knows her for a moment
    anxiety: 2

last_shot: >-
  The clock in the dining room, under two years of dust. The minute hand trembles, as it might
  with a failing battery. If anyone got out, it moves on to one minute past twelve.

names: [Dougie Rankine, Constable Pereira, Aunty Lorna, Gurpreet Sandhu, Voula Kallis, Minh Truong]
