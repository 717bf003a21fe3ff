title: Last Covers
game: quietus
authors: [Dreadpress contributors]
warnings:
  [body horror, corpses, poverty, claustrophobia, suffocation, illness, injury, rot, alcohol]
pitch: >-
  Gandolfi’s has fed one Welsh valley for ninety years, and tonight it served its last table. Two
  cousins stay behind to clean the kitchen for the auctioneer, and to decide whose fault it was.

characters:
  - name: Lucia Gandolfi
    description: >-
      The cook has stood at this stove since she left school, and has never had a job interview.
      Nonna taught her every dish by hand and wrote none of them down.
    fear: That it never tasted right after Nonna stopped, and that everyone was too kind to say.
  - name: Dev Gandolfi-Rao
    description: >-
      Front of house. He came home from a bank in Cardiff to save the place, and put his flat into
      it. He is still wearing the waistcoat, and still smiling.
    fear: The figures, which show that it would have lasted longer without him.

location: >-
  The kitchen, and the cellar beneath it, cut back into the hill. Down there are the fuse box, the
  empty racks and the family’s vinegar cask. The electric shutters are down at front and back, the
  neighbouring shops are boarded up, and no mobile has ever worked behind the pass.

yesterday: >-
  They went to the nursing home to tell Nonna, who is ninety-six and as sharp as ever. She asked how
  many were booked for Christmas. Dev said, “Sixty,” and Lucia let him.

questions:
  - What was the last dish that went out, and how much of it came back?
  - Which of Nonna’s rules did you drop first, and which could you never break?
  - Each of you has hidden one thing from the auctioneer. What is it?
  - The guests drank every bottle dry tonight. What was the toast, and who would not join in?
  - Lucia, which of Dev’s improvements do you blame?
  - Dev, which dish should have come off the menu in 1990?

absent: >-
  Yonas, the kitchen porter, who stayed on unpaid. They have already said goodbye to him, with a
  speech and an envelope, and each believes that the other let him out. He had just gone to put the
  mop away.

horror:
  name: La Madre
  description: |
    The mother of the vinegar came from Bardi in a jam jar in 1935. Every night since, somebody
    has taken her what was left in the glasses, and she has turned it into something that keeps.
    She has grown one skin a year, liver-coloured and as wide as a tablecloth, and she filled the
    cask long ago. The rest of her is under the flagstones and behind the tiles.

    Tonight nobody came down. She knows only that whatever is left at closing is hers, and she
    can taste what is turning sour. She slides under doors a skin at a time. She thickens whenever
    the cousins blame each other, so give them reasons. Those whom she is getting begin to pickle:
    white fingertips, then soft nails, then a perfect memory for slights.
  wants: Whatever is left over.

opening: |
  > [!READ-ALOUD]
  > The shutters are down and the extractor is off, and you had forgotten that the kitchen could be
  > so quiet. Lucia pours two coffees. The milk curdles in both. Then the wall telephone rings, and
  > it is Nonna, hours after her bedtime. “I can’t settle,” she says. “Who took the jug down?”

  Play it as a family comedy for as long as they will let you. Announce each course.

signs:
  - >-
    **Antipasto.** Every copper pan has come up bright, as far as a level line at shoulder height.
    The eggs have lost their shells, and lie trembling in the tray. Teeth begin to feel rough.
  - >-
    **Primo,** when someone goes down. The cellar smells like a cowshed. The lid is off the cask,
    and the mop stands upright in it, whistling faintly.
  - >-
    **Secondo,** after the first real quarrel. A wet sheet hangs over the pass, covered in the lip
    prints of everyone who ever left wine in a glass. They move: <draw lips>.
  - >-
    **Formaggio.** Deep in her folds lies their grandfather, who is supposed to have gone back to
    Italy during the strike of 1984, the week the restaurant shut for one night. He has kept
    perfectly.
  - >-
    **Il conto.** She has laid table one with herself, for two. She comes down from the ceiling as
    gently as Nonna used to spread a cloth.

ways_out:
  - Reach the fuse box behind the cask, and get power to the shutters.
  - >-
    Cut Yonas out. He has been breathing through the mop’s hollow handle, and he knows the coal
    chute.
  - >-
    Open again. Cook one real dish from the scraps, serve it, and leave something in the glass. She
    draws back for as long as service lasts.
  - >-
    Tell Nonna the truth. After a silence, she explains how to cut out the youngest skin and jar it.
    The rest will die, and somebody must feed that jar for life.
  - >-
    Tip the sack of washing soda into the cask. It will kill her, and nothing that Lucia cooks will
    ever taste of home again.

consequences:
  - The fumes shut someone’s eyes, and they must be talked across the kitchen.
  - The mortar has gone to paste. The cellar steps come away from the wall.
  - A skin closes over Lucia’s knife hand, and gives it back too soft to grip.
  - Acid eats through the gas pipe. From now on, any flame is a decision.
  - The envelope floats up out of the cask. Lucia can see how little Dev put in it.
  - Nonna hangs up, and the night nurse will not put them through again.
  - >-
    Something that they forgave each other at a christening is back, as sharp as the day it was
    made.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - show: opening
  - {show: signs, heading: The menu}

npcs:
  - name: Nonna Ede
    description: She gives orders and never reasons. Nobody has ever told her that it was worth it.
    secret: In 1984 she heard her husband calling from the cellar. She opened again the next day.
  - name: Yonas Tekle
    description: >-
      He is saving for a café like his uncle’s in Asmara. He would take the jar, if they let him.

scars:
  - character: Lucia Gandolfi
    memory: >-
      At twenty-four she was offered a kitchen in Lyon. Nonna said nothing, but laid her own knife
      on top of the packed suitcase. Lucia unpacked.
    brings: The knife, sharpened as thin as a willow leaf
    anxiety: 2
  - character: Lucia Gandolfi
    memory: >-
      The Saturday of Nonna’s stroke. Lucia saw her face slip, and sent out two more tables before
      she rang for the ambulance.
    brings: Nonna herself, on the telephone, who remembers both tables
    anxiety: 2
  - character: Dev Gandolfi-Rao
    memory: The morning he sacked Menna from a script. She finished folding the napkins first.
    brings: Menna Howells, who lives opposite and never gave back the shutter crank
    anxiety: 2
  - character: Dev Gandolfi-Rao
    memory: >-
      The night he sold the bottles laid down for Lucia’s retirement, to pay the VAT, and told her
      that they were corked.
    brings: The one bottle that he could not sell
    anxiety: 2

handouts:
  - title: Closing
    style: notice
    text: |
      **EVERY NIGHT. ALSO CHRISTMAS, ALSO FUNERALS.**

      1. Gas off.
      2. Bread to the chapel.
      3. What is left in the glasses, in the jug. Jug downstairs.
      4. No quarrelling in the kitchen. Go in the yard.
      5. Count the staff. Lock up.

      We waste nothing here.
    secret: >-
      It hangs by the kitchen door. Show it before play, and ask which jobs they have done. The jug
      is dry.
  - title: Café Man “Gone Home”
    style: clipping
    text: |
      Gandolfi’s in Commercial Street was open as usual on Friday, after closing for one night in
      sympathy with the miners.

      Customers who asked for Mr Aldo Gandolfi were told that he had been called back to Italy. He
      is understood to have left without his hat.

      “He went down to see to something, and then he had to go,” said Mrs Gandolfi, who was serving
      with both hands bandaged. “We will not be closing again.”

      Our correspondent can recommend the pickled onions, which are better than ever.
    secret: It is pasted inside the lid of the fuse box.

tables:
  - id: lips
    title: What the regulars say
    rows:
      - “Lovely, thank you. We really must come more often”
      - “It’s not what it was, but don’t tell her”
      - “He’s very good, the nephew. Was he sacked from the bank, do we know?”
      - “We came for our engagement, and we’ll come for the wake”
      - “Just the one pudding, and two spoons”
      - what one cousin said about the other over a late drink, exactly

last_shot: >-
  Lot 114, one chestnut cask, is rolled into the van of a young couple who are opening their first
  place. One of them puts her nose to the bung. “Oh,” she says. “We should keep this going.”

names: [Aldo Gandolfi, Carys Watkin, Meera Rao, Emlyn Probert, Pina Moruzzi, Gethin Rees, Beata Lis]
