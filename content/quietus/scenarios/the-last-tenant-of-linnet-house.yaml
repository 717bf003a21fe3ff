title: The Last Tenant of Linnet House
game: quietus
authors: [Dreadpress contributors]
warnings: [dementia, death of a parent, grief, starvation, suffocation, heights]
pitch: >-
  Ninety-five flats have been emptied so that the cladding can come off. In the ninety-sixth, a
  man has until morning to pack up after his mother, whom he lost slowly and then on a Tuesday.

characters:
  - name: Kalin Stoyanov
    description: >-
      Forty-eight, a bus driver until caring took all his hours. He came to London from the
      Rhodope mountains at fifteen, and has a boy’s Bulgarian. When Radka’s English went, it was
      all that they had. She died forty days ago. He still wakes at three to check the door.
    fear: That he will only ever remember her ill.

location: >-
  Flat 96, on the sixteenth floor. Scaffolding and white sheeting cover every window, and the
  lifts have been switched off. There is one stair. The flat is half in boxes, and everything
  still wears the label that he made for her, in two alphabets: CUPS, TOILET, KALIN’S ROOM (YOUR
  SON).

yesterday: >-
  The council gave him his final notice and the key to a studio in another borough. He made a
  start on the kitchen. Without thinking, he threw out her chipped saucer, and heard it break in
  the chute.

questions:
  - What was Radka like at fifty? What could she do better than anyone?
  - What did she still enjoy, right to the end?
  - When she no longer knew you, who did she take you for, and did you play along?
  - What did she cook that you never asked her how to make?

absent: >-
  Blessing, the fire warden, walks the stair every hour with an air horn, for his sake alone. She
  always raps on the letter box. She has missed eleven o’clock, and now midnight.

horror:
  name: The Stopan
  description: >-
    The keeper of the house, who was some grandfather once. Radka carried him from the village in
    a jar of hearth ash, and gave him bread and wine behind the cooker every Saturday. Six years
    ago she forgot. He did not cause her illness and could not cure it. He went on working, unfed,
    turning off the gas and steering her from the stairs, and lived on the smell of the
    neighbours’ dinners. Now the neighbours are gone, and she has gone without a goodbye. He is
    too starved to recognise the man who broke his dish. Play him as a carer at the end of his
    strength.
  wants: To be fed by one of the family.

opening: >-
  Kalin takes out the loaf that he bought for her fortieth day. It weighs nothing. The crust is
  whole, and the inside has been licked clean. From behind the cooker, in his mother’s dialect,
  someone asks, “Whose boy are you?”

signs:
  - The boxes have been unpacked. Everything is back where it stood when he was fifteen.
  - >-
    The paste has been sucked from the wallpaper and the glue from her photograph albums. Small
    grey handprints go up the wall and into the vent.
  - >-
    The front door is locked, and the key has been hidden just where Kalin used to hide it. “It’s
    late,” says the voice. “You don’t want to go out. You live here.”
  - >-
    Every door on the floor below stands open. The rooms have been gnawed to the concrete, up to
    the height of a table.
  - >-
    Something with a long beard and a hen’s weight settles on his chest, and grows heavier. It
    counts his ribs in Bulgarian. “Where have you put Radka? Who is doing her buttons?”
  - >-
    The labels have been changed, in ash. The bath says TROUGH and the oven says HEARTH. The one
    on his own shirt says BREAD.

ways_out:
  - Search the empty flats for flour, salt and something like wine, and bake her loaf from memory.
  - >-
    Answer the question. Name his mother, and hers, as far back as he can go, in the language that
    he has.
  - Tell the Stopan that she is dead, and thank him. Nobody has thanked either of them.
  - Cut through the sheeting and climb down sixteen floors of scaffold, taking nothing of hers.
  - Find the jar, and either coax him into it for the move or empty it into the wind.

consequences:
  - The Stopan eats a word. Kalin reaches for the Bulgarian for “home”, and it has gone.
  - The stair goes down four flights and arrives at the sixteenth floor.
  - A bite from the forearm, dry and bloodless, like a piece torn from a roll.
  - Her cardigan, the last thing that smelled of her, is found chewed to string.
  - >-
    Everything that the Stopan prevented happens at once. The taps run, the gas hisses and the
    balcony door swings wide.

npcs:
  - name: Blessing Eze
    description: >-
      Fifty-five, on her second job of the day. She is on the twelfth floor, which she has been
      trying to leave since eleven. She has a packed supper, will not go near anything that she
      considers an idol, and will not sign off until Kalin is counted out.

scars:
  - character: Kalin Stoyanov
    memory: >-
      The Saturday he found her on her knees by the cooker with a slice of bread, crying because
      she did not know what it was for. He said, “It’s for nothing, Mamo,” and put it in the bin.
    brings: Her wooden bread stamp, which was in her other hand
    anxiety: 2
  - character: Kalin Stoyanov
    memory: >-
      The night he walked out and rode the buses until dawn. He came home to find the warden on
      the landing, and his mother asleep, tucked in, her hair plaited. Blessing said that she had
      never gone inside.
    brings: Blessing, who did not report him
    anxiety: 2

last_shot: >-
  Another kitchen, newly painted, on a Saturday. Whoever lives here has pulled the cooker a hand’s
  width from the wall, and stands looking at the gap, holding the heel of a loaf.

names: [Baba Nevena, Dyado Petko, Lelya Tsveta, Mr Haddad from 91, Joanne from Housing, Dr Nair]

handouts:
  - title: A list in her handwriting
    style: note
    text: |
      THINGS NOT TO LOSE

      1. Tablets, the white with breakfast.
      2. The tall one is Kalin. He is tired, not angry.
      3. I am Radka, of Nevena, of Zlata.
      4. Flour, yoghurt, soda, salt. Do not measure.
      5. The jar in my winter boot is not dirt.
      6. Saturdays. Tell Kalin about Saturdays. There is plenty of time.
    secret: >-
      She wrote it in the week of her diagnosis. It is taped inside the flour tin. Give it to
      Kalin when he first searches the kitchen, or when Hope reaches 2.
