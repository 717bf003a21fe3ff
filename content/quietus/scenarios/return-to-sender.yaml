title: Return to Sender
game: quietus
authors: [Dreadpress contributors]
warnings:
  [insects, estrangement, isolation, suffocation, body horror, animal harm, grief,
   death of a partner, deep water, injury]
pitch: >-
  Every autumn a widow posts a jar of honey to the daughter who does not speak to her. This year it
  has come back, and the water is over the lane.

characters:
  - name: Shirin Pocock
    description: >-
      Exact, capable and usually right. She left a pharmacy in Tabriz, married a Somerset cider
      maker, and kept up his trees, his hives and his country habits after he died. Her daughter
      Roya has not answered her for seven years.
    fear: There was no misunderstanding, and Roya is happier.

location: >-
  The last house on Withy Drove, on the Somerset Levels. There is a honey shed, a cider barn, and
  four acres of old orchard with twelve hives along the top. Half a mile of lane lies under
  waist-deep water. The power is off, but the landline works.

yesterday: >-
  The last post before the flood brought back her parcel, unopened. Across it Roya had written
  “Please stop”, with Tuesday’s date. Shirin read it in the orchard, aloud, several times.

questions:
  - What do you tell people the quarrel was about? What would Roya say?
  - What have you kept exactly as she left it?
  - >-
    Martin taught you to knock on each hive with the house key and tell it of any death. How did you
    tell them of his?
  - >-
    One night six years ago, because it was easier than the truth, you knocked and told them that
    Roya was dead. How did you say it happened, and how well did you sleep afterwards?

absent: >-
  Col Hembrow, her neighbour, rowed over at dusk to lift the hives clear of the water. He did not
  come in for his cake, and she has decided that he is offended about something.

horror:
  name: The Mourners
  description: |
    The bees believed her. They had known Roya since she was born, and for six years they have
    handed the grief down, one short generation to the next. Yesterday they heard that the dead
    woman had written on Tuesday.

    They do not know what a lie is. A death was told, so there is a death, and it has been mislaid.
    They have her scent from the parcel, and at sunrise they will fly to Bristol and put it
    right. Until then they will try the nearest thing, which has Roya’s blood and Roya’s jaw.
    They speak by humming in hollow things, using only words that Shirin has told them. They
    seldom sting. Her Despair is wax, laid on from the feet upward.
  wants: A body for the death that it was told.

opening: |
  > [!READ-ALOUD]
  > It is November, and much too cold for anything to fly. You are at the kitchen table with a
  > candle and the parcel, composing a reply. There are three knocks at the back door, made with a
  > key. Low down, a great soft voice says what you have always said: “Bees, bees, I have news of
  > the house.”

  Ask whether she opens it. There is nothing on the step but twelve black ribbons.

signs:
  - >-
    **They cover the mirrors.** Every glass, and every photograph of Roya, is neatly capped with
    white wax. Outside, the hives are empty.
  - >-
    **They hear the account.** The chimney gives back the story of how Roya died, in Shirin’s own
    words. Then the kettle, the jugs and the bath ask, “Where? Where? Where?”
  - >-
    **They call on the neighbours.** Col is in the cider barn, sealed to the chest and breathing.
    “They asked me was I her,” he says. “Shirin, what did you tell them?”
  - >-
    **They make the coffin.** On Roya’s bed lies a woman of comb, hollow, and open down the front.
    It was built to Roya’s height. They are taking it in by two inches.
  - >-
    **They form the procession.** The sky greys. Every apple tree is in full black leaf, and all the
    leaves turn to face north. One bough has already left.

ways_out:
  - >-
    Light the smoker, put on Martin’s suit, and cut Col loose. It takes two to row against that
    current.
  - Burn the parcel, and everything else that smells of Roya. She has kept a great deal.
  - >-
    Ring Roya. She does not pick up, whatever the dice say. A success is a message that warns her to
    shut her windows, and asks for nothing.
  - >-
    Find the old queen in the breast of the wax woman, and carry her down into the flood. The rest
    will follow.
  - >-
    Knock on all twelve hives, and tell them the truth: Roya is alive, she has chosen to go, and
    this is why. They will accept the death of a hope, but only if Shirin has stopped hoping.

consequences:
  - They seal one ear, and a few stay inside to talk.
  - She slips on the flooded step, and something gives in her hip.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - show: opening
  - {show: signs, heading: The funeral}
  - heading: Whatever she tells them
    text: |
      Most of tonight’s consequences are her own work. Note each thing that Shirin says that is not
      quite true. When you have Dread to spend, repeat it in the voice of the chimney, and have them
      make it so.

      | She says | The bees |
      |---|---|
      | “I have nobody.” | Start on Col’s mouth. |
      | “I’m not going anywhere.” | Sink the boat under their own weight. |
      | “It doesn’t hurt.” | Sting the place until it does not. |
      | “I never look at it.” | Come for her eyelids. |
      | “There’s nothing more to say.” | Fill the telephone with wax. |

npcs:
  - name: Col Hembrow
    description: >-
      A withy grower, slow of speech, who must get back to his cattle before the bank goes.
    secret: Roya sends him a card every Christmas. She asks whether the roof is holding.
  - name: Kwabena Ofori
    description: >-
      Courteous and tired. He will tape up the air bricks if she can convince him. He will not wake
      Roya, and he is right not to. Do not make a reconciliation the prize for surviving.

scars:
  - character: Shirin Pocock
    memory: >-
      Martin’s last week. She told Roya that there was no need to hurry home, because she wanted him
      to herself. Roya arrived four hours late, and found the consultant’s letter in the dresser.
    brings: Martin’s bee suit, which she would not let Roya have
    anxiety: 2
  - character: Shirin Pocock
    memory: >-
      The day she went to Bristol uninvited, and stood outside until Roya’s husband came down. He
      brought her a chair and a glass of water, and did not ask her in.
    brings: Kwabena, her son-in-law, who gave her his number for emergencies
    anxiety: 2

handouts:
  - title: Roya’s last letter
    style: letter
    text: |
      Maman,

      I’m not angry now, so please don’t wait for it to wear off.

      When something hurts, you decide what happened, and then the rest of us have to live there.
      I have asked you one question about Dad, and had five answers. I would have taken the true
      one, however bad it was.

      I am well. I am going to go on being well. You will have to find some way of thinking about
      that.

      Tell the bees I said goodbye.

      Roya
    secret: >-
      She knows it by heart. Let the player read it when she first tries to explain herself to
      anyone. She never passed on the last line, and it is not too late.

last_shot: >-
  Bristol, in April. A woman is pegging out washing when one bee settles on her wrist. It taps three
  times, and she stands still to hear the news. Ask the player what it is.

names: [Martin Pocock, Parvin Azari, Denise Chedzoy, Arthur Vowles, Ilinca Rusu, Dr Menon, Len Duckett]
