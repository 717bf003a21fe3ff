title: The Other Side of the Family
game: midsummer
authors: [Dreadpress contributors]
warnings: [body horror, stalking, alcohol, loss of control, betrayal]
pitch: >-
  Three old friends slip out of a wedding marquee to avoid the speeches. When they go back in, it
  is a different wedding. Their hosts are delighted to see them, and it would be unforgivably rude
  to leave.

crossing: |
  There were four of you once, in a rented house with a bad boiler. Today the fourth, Philippa, got
  married in her uncle’s paddock, and put the rest of you on table nineteen, by the generator. You
  have not been in one room for fourteen years. You all know why.

  When the best man unfolds his fifth page, one of you lifts a bottle and another lifts the canvas.
  You walk round the outside of the marquee in the long blue dusk, stepping over guy ropes, being
  almost friendly. You go round three times, against the sun.

  Then you duck back in. The poles have bark on them. The tables run on until they are lost in haze,
  and eight thousand guests, none of whom has quite the usual head, are turning to look at you. An
  usher bends down from a considerable height. “Bride,” he asks, “or groom?”

questions:
  - What happened on the last night in that house? Each give one sentence, and do not agree.
  - What did you tell the others over dinner about your life now, and which part was untrue?
  - Which of these two did you miss, and why did you never ring?
  - What did you promise Philippa that you would do before she leaves at midnight?

acts:
  - name: The receiving line
    leads: all
    description: >-
      Answer the usher, each for yourself. You are kissed, admired and handed down a line of
      relations. Each of you tells of a compliment that you have waited years to hear, and then of
      noticing what is on the plates. It comes out that you have brought no present.
    ends: You lift the canvas where you came in, and there is more marquee behind it.
  - name: Finding your table
    leads: environment
    description: >-
      Somewhere this tent must have an edge. Cross two or three of its provinces, through weather
      that gathers under the roof. Everything that stands in your way is a piece of hospitality.
      Whenever a toast is called, drink and make an <see attunement-roll>, or make a <see risk> to
      get rid of the glass unseen.
    ends: Through miles of cloth you hear a disco, playing the song that the four of you had.
  - name: The speeches
    leads: temptations
    description: >-
      A spoon rings on a glass, and every way out fills with chairs. The company would love to hear
      about that last night in the house. Each of you is taken aside and sympathised with, and then
      each must stand and speak. Play the night itself in short flashbacks, once for each teller.
      Whoever lets the guests improve their story makes an <see attunement-roll>.
    ends: Somebody says the thing that has gone unsaid for fourteen years, and there is applause.
  - name: The last dance
    leads: monsters
    description: >-
      You can see a flap with real darkness behind it, on the far side of the dance floor. The band
      stands up. Guests are lifting their feet on to their chairs. You will have to cross with people
      to whom you may not be speaking. Each of you makes a <see risk> to do it.
    ends: You are off the floor, and have counted each other.
  - name: Going away
    leads: all
    description: >-
      Nobody leaves without collecting their coat and looking in the glass, which the Environment’s
      player reads out from their sheet. Go up in the order in
      which you moved out of the house. For your epilogue, describe yourself in Philippa’s wedding
      photographs, and say whether the three of you ever meet again.
    ends: Each of you has gone out to the paddock or back to the party.

aspects:
  - name: The Marquee
    aspect: environment
    description: >-
      You were put up for one night, nine hundred years ago, and you will be taken down when the
      first guest leaves. You have rivers now, and your own kinds of bird. You are all swags and
      candlelight, and you are terrified.
    wants: The party never to break up.
    moves:
      - Drop a wall of white silk between two people in the middle of a sentence.
      - Serve the next course as weather, such as a hail of sugared almonds or a rising soup.
      - Move the place cards, so that whoever has just quarrelled is seated together.
      - Open a flap on a room from the old house, exactly as it was left that night.
  - name: Your Side
    aspect: temptations
    description: >-
      You are every guest who has heard the story and thinks that they were treated shamefully. You
      say this to all three. You need no magic food, for you have something better: here, each of
      them was in the right.
    wants: Two of them to agree on which one should be the present.
    moves:
      - Repeat what a friend said about them, word for word, leaving off the end.
      - Introduce a cousin who looks as that friend did at twenty-three, and who is sorry.
      - Make the lie that they told at dinner come true, for as long as they stay.
      - Explain that the couple would be content with any one of the three.
  - name: The Old Customs
    aspect: monsters
    description: >-
      You are what weddings were before anyone thought of enjoying them. Something was always given,
      and something was always chased. The guests are embarrassed by you, and would not dream of
      interfering.
    wants: Everything to be done properly, and somebody to be given away.
    moves:
      - Drag a string of tin cans and old shoes, slowly, on the other side of the canvas.
      - Drop a bouquet into someone’s hands, and have the crowd step back from them.
      - Take something old, new, borrowed or blue from an escapee. Veins are blue.
      - Stop the music, and ask each player exactly where they are and whom they are touching.

locations:
  - name: The Seating Plan
    description: >-
      A cliff of white card, with ladders, on which clerks chisel eight thousand names. It is the
      only map. Whatever it says is so: scratch yourself in at another table and you are there,
      with that table’s opinions.
    secret: The three are listed under Gifts, with a question mark and a note that one will do.
    warnings: [heights]
  - name: The Far Tables
    description: >-
      No waiter has been this way in centuries. Distant cousins have gone wild among the chair legs,
      and hunt bread rolls with cocktail sticks. They will guide anyone who can prove to be less
      important than they are.
  - name: The Dance Floor
    description: >-
      Forty acres of parquet, laid over a lake and not fixed together. It bears those who keep time.
      Earlier guests revolve underneath, in the fashions of their day, with their palms against the
      wood.
    warnings: [drowning]
  - name: The Cloakroom
    description: >-
      A fir wood of hanging coats, quiet and smelling of rain. Further in, the hangers hold pelts,
      wings and a few human outsides. The escapees’ own jackets are at the very back, beside the
      glass, and no longer look as if they would fit.

npcs:
  - name: The Bride
    description: >-
      She is the month of June, eight feet tall, with swifts going in and out of her veil. She has
      been about to say her vows for nine centuries. She wants to hear from someone who has ended a
      thing and lived.
    secret: >-
      When she marries, the days start to shorten. She keeps asking for one more present to put it
      off. Tell her truthfully what came after the house, and she will hold up the dance for a
      minute.
  - name: The Groom
    description: >-
      A stooped, gentle person made of first frost, who is kept away from the candles. Nobody has
      come on his side. He wants a best man, and anyone who answered “groom” is already in the
      running.
    secret: He has the cloakroom tickets, and will part with them for a speech that is kind.
  - name: Aunt Belladonna
    description: >-
      Glossy, black-eyed and under a tremendous hat. She pats the seat beside her and says that she
      never liked the other two. She wants a grudge, well aged, to wear as a brooch.
    secret: >-
      She takes the whole friendship with it, since they have one root. Her hat is trimmed with
      people who felt much better afterwards.
  - name: The Photographer
    description: >-
      Three thin legs and a black cloth, with nobody under it. It wants one picture of the three
      together, all smiling, and will trade directions for each attempt.
    secret: >-
      Its plates show what really happened. It has one of the last night in the house. Ask each
      player for a detail in it that does their own escapee no credit.

monsters:
  - name: The Giver-Away
    description: >-
      Somebody’s father, once. He has a morning coat, a ram’s skull and a carnation rooted in his
      breastbone. He walks at the pace of a procession and is never further off than he was. He
      offers his arm, and those who have taken it are on the gift table, in ribbon, blinking.
    rule: He can take only someone for whom nobody speaks up.
    escape:
      - Object. Give one true reason why you cannot spare your friend. No reason works twice.
      - Get a fae to claim you as family, and owe what family owes.
      - Put a real present on his arm, something that it hurts all three of you to lose.
  - name: The Long Dance
    description: >-
      A line of revellers half a mile long, each grown to the waist of the one in front. It kicks on
      every fourth beat. The front end wore away long ago, and feels about with its wrists. The last
      dancer has a paper hat from Philippa’s wedding, and looks over his shoulder for the next.
    rule: It cannot break into a couple, and there are three of you.
    escape:
      - Keep changing partners, so that nobody is alone for four beats together.
      - Lead its head round to its tail, and let it join.
      - Bribe the band to play something slow.
  - name: The Bridesmaids
    description: >-
      Six small girls in apricot satin, with the faces of stoats, who were told to stay until the
      cake. They go under the tables, very fast, and unpick whatever they can reach: hems, laces,
      the skin of an ankle.
    rule: They must stop and scramble for anything that is thrown over a shoulder.
    escape:
      - Throw something that you would have liked to keep, and do not look to see who gets it.
      - Cross on the table tops, through other people’s dinners.

mirror: |
  The gateway is a tall, spotted looking glass at the back of the cloakroom. Behind your reflection
  are the paddock, the generator, and Philippa with her shoes in her hand, calling for you. It is
  five to midnight.

  The glass shows each escapee as the other two see them. Those two players describe every change,
  and then one thing that has not changed since the house. The attendant holds out your old jacket
  and asks, **“And which part was yours?”** She means that night. Say what you did, without the word
  “but”, and make a <see risk>, with the dark die, to step through. A friend who helps need not
  forgive you. They have only to hold the coat.

  On a complication, one mutation comes home with you and shows in every photograph. On a failure
  you are the present, unless both of the others come back for you, and each makes an Attunement
  roll. The Claimed are moved to the top table. As the first guest leaves, the pegs begin to draw
  out of the ground, so let the last one run.

mutations: mutations

private_sheets:
  - name: The Environment
    show: [midsummer/environment, character-sheet]
    show_with_secrets: [The Marquee, locations, The Photographer, mirror]
  - name: The Temptations
    show: [midsummer/temptations, character-sheet]
    show_with_secrets: [Your Side, The Bride, The Groom, Aunt Belladonna, handouts]
  - name: The Monsters
    show: [midsummer/monsters, character-sheet]
    show_with_secrets: [The Old Customs, monsters]

handouts:
  - id: the-card-in-your-pocket
    title: An invitation
    style: leaflet
    text: |
      *The Elder House, being unable to put it off any longer, requires the pleasure of your company
      at the marriage of its daughter.*

      On the shortest night, until it is over.

      Dress will be provided, and will grow out in time. Please tell us of any allergy to iron, salt
      or candour.

      The couple already have everything. They ask only for something that you have kept a long
      while and no longer use.

      Carriages at never.

      Thank you for your reply.
    secret: >-
      Each escapee finds one in the first act, on feeling in their pockets for a present. Hand
      it over then.
