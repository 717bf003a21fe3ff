title: Unit 314
game: quietus
authors: [Dreadpress contributors]
warnings:
  [poverty, captivity, violence, injury, claustrophobia, betrayal, home invasion, fire,
   death of a parent]
pitch: >-
  Everything that a father and daughter saved from their house fits into a hundred square feet. For
  three weeks, against the rules, so have they. The trick is to keep quiet after ten.

characters:
  - name: Dilip Mistry
    description: >-
      A printer of wedding invitations, who borrowed to save the shop, then borrowed to pay the
      lender. He shaves every morning in the customers’ toilet and puts on a tie.
    fear: That she would be better off if he were not her father.
  - name: Anjali Mistry
    description: >-
      His daughter signed as guarantor without reading, because he was watching her face. Nobody at
      work knows. She has not said one word of blame, and it shows.
    fear: Opening her mouth one day, and all of it coming out.

location: >-
  SafeKeep Storage, on the Leicester ring road. Three floors of yellow doors, one lift, no windows
  and no signal. The corridor lights come on when something moves. The outer shutters lock from ten
  until six. In 314 they have arranged the furniture as it was in the front room.

yesterday: >-
  The house went at auction for less than they owed. The lender wrote to say that it had sold on the
  remainder. They ate chips in the dark, and each told the other that it was a relief.

questions:
  - Take turns to name six things in the unit. Where did each one stand at home?
  - Which of them was Hansa’s, the wife and mother whom you lost?
  - Dilip, who would have helped you, if you could have borne to ask?
  - Anjali, you have been offered a room for one. When must you answer?

absent: >-
  Florin, the night attendant, pretends not to know about them. He always goes by at half past ten,
  whistling. Tonight he went by on time, with two other sets of footsteps, and did not whistle.

horror:
  name: Lovell and Pask, Recoveries
  description: >-
    Two men in clean fleeces, with overshoes and a trolley. There is nothing uncanny about them.
    Their firm buys the debts of people who have no address and have hidden it from everyone, and it
    has clients who will pay for such people. They have never asked why. They take eight items,
    strictly in order: the six that the players named, then Dilip, then Anjali. Put that list on the
    table, with the last two lines covered, and tick it off. Until an item’s turn comes they will
    only restrain it, and apologise.
  wants: To close the account tonight.

opening: |
  > [!READ-ALOUD]
  > You have turned off the camping lamp and said goodnight. Through the gap under the door you see
  > the corridor lights come on, one by one, and stop. Somebody knocks with a single knuckle. “Mr
  > Mistry? Miss Mistry? Please don’t get up. We’ve brought our own blankets.”

  Lovell gives them <see notice as the notice>, and asks where he may plug in his lamp.

signs:
  - >-
    **Item one** is wrapped beautifully. “Four pounds,” says Lovell. “That’s no reflection on what
    it meant to you.” He does the subtraction aloud.
  - >-
    **Item two.** Pask measures it. Then, holding the tape a little away from him, he measures
    Dilip.
  - >-
    **Item three.** “Just for the form. Any medication? When did you last eat? And who would you say
    is expecting to hear from you?”
  - >-
    **Item four.** Lovell reads Anjali her resignation, sent at nine. Her manager has already wished
    her luck.
  - >-
    **Item five** goes to the lift, where two crates are waiting. They have air holes, and have been
    scrubbed. One has a cushion, because the file mentions Dilip’s back.
  - >-
    **Item six** is Hansa’s. Lovell takes each of them aside. “I shouldn’t say this, but I can
    settle for one of you. I’d only need the other’s signature.” He lends his pen.
  - >-
    **Item seven.** Uncover the line. “If you’d slip your shoes off, Mr Mistry.”
  - >-
    **Item eight.** They have let her run, since the shutters are down. Now they do the corridors,
    in numerical order, with the trolley.

ways_out:
  - Hide an item in another unit. They will not go on to the next until it is found.
  - Get to the stairs without moving fast enough to wake the corridor lights.
  - Put a printer’s eye to the warrant, and prove to Pask that the court’s seal came off an inkjet.
  - Reach the office telephone, ring someone who loves them, and say where they have been living.
  - Set fire to what is left of home. The alarm opens every shutter in the building.

consequences:
  - Pask drops the thing that was Hansa’s. He is mortified.
  - The lights come on over their hiding place. “No hurry,” someone calls.
  - Lovell breaks someone’s finger, fetches ice, and adds the ice to the account.
  - >-
    Lovell reads out the date on which Dilip knew that the shop was finished. It is before Anjali
    signed.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - show: opening
  - {show: signs, heading: The schedule of goods}
  - heading: Other people’s things
    text: >-
      The men take one item for every roll or two, and an item that is hidden holds up the whole
      list. So the night is spent in the neighbours’ units, by way of the ceiling mesh. Roll for
      each that they drop into: <draw next-door>.

npcs:
  - name: Mr Lovell
    description: >-
      He wears his glasses on a cord, and never raises his voice. He is proud that nothing has ever
      arrived damaged.
  - name: Mr Pask
    description: He does the lifting, and has to believe that this is legal.
    secret: He was an item himself, and is working it off. There are four years to go.
  - name: Florin Dobre
    description: >-
      The attendant, cable-tied to his office chair with a glass of water in reach. He told them the
      unit number, and wants to make up for it.

scars:
  - character: Dilip Mistry
    memory: >-
      His dying father, who had lost one house in Kampala, made him promise that he would never
      borrow against this one. Dilip thought of it as he handed over the keys.
    brings: The brass door knocker, unscrewed that last morning
    anxiety: 2
  - character: Dilip Mistry
    memory: The day he let his pressman go by a note, while he hid in the stockroom.
    brings: The printer’s loupe that was left on the note
    anxiety: 2
  - character: Anjali Mistry
    memory: >-
      The night she sold her mother’s wedding bangles, and the next day, when she helped her father
      search the house for them.
    brings: Nine hundred pounds, sewn into her coat
    anxiety: 2
  - character: Anjali Mistry
    memory: >-
      Their first night here, when Florin found her washing her hair in the mop sink, and she said
      that she had never met the old man in 314.
    brings: The staff door code, which he wrote on her hand
    anxiety: 2

handouts:
  - id: notice
    title: Notice of assignment
    style: report
    text: |
      **Account 7731, Mistry and Mistry**

      Your balance of £88,040 has passed to a new provider. You need do nothing.

      Household effects, six lots: £212

      <redact Male, 66, fair condition>: <redact £9,000>

      <redact Female, 34, good condition>: <redact £78,828>

      Some details are withheld from the customer’s copy. We understand that this is a difficult
      time.
    secret: >-
      Read out the hidden lines when the sixth item has gone, or when someone gets hold of Lovell’s
      clipboard.
  - title: Lovell and Pask
    style: receipt
    text: |
      Collected with care.

      | Goods | Qty |
      |---|--:|
      | Household | 6 |
      | Other | ..... |
      | Ice | 1 |

      You were served today by GRAHAM.

      How did we do?
    secret: For the epilogue. Fill in the blank, and leave it on the table.

tables:
  - id: next-door
    title: Behind a yellow door
    dice: d8
    rows:
      - a dental surgery, complete, under polythene
      - a bouncy castle and its petrol blower
      - two hundred wedding chairs, and a box of invitations that Dilip printed
      - a dead man’s model railway, with a car battery to run it
      - shop dummies, of about the right heights
      - fireworks, which are against the rules
      - a camp bed, a child’s drawings, and a receipt from Lovell and Pask
      - another family, keeping very still, who shake their heads

last_shot: Unit 314, swept, with its door up. Four dents in the floor show where the sofa stood.

names: [Kantaben Chauhan, Len Orton, Mrs Adeyemi, Bhavesh Lad, Denise from Accounts, Mr Thrale]
