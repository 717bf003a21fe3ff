title: Last Covers
game: quietus
authors: [Dreadpress contributors]
warnings: [body horror, poverty, claustrophobia, suffocation, illness, rot]
pitch: >-
  Gandolfi’s has fed one Welsh valley for ninety years, and tonight it served its last table. Two
  cousins stay behind to clean the kitchen for the auctioneer, and to decide whose fault it was.

characters:
  - name: Lucia Gandolfi
    description: >-
      Fifty-one, the cook. She has stood at this stove since she left school, and has never had a
      job interview. Nonna taught her every dish by hand and wrote none of them down.
    fear: That it never tasted right after Nonna stopped, and that everyone was too kind to say.
  - name: Dev Gandolfi-Rao
    description: >-
      Thirty-nine, front of house. He came home from a bank in Cardiff to save the place, and
      put his flat into it. He is still wearing the waistcoat, and still smiling.
    fear: That it would have survived if he had stayed away.

location: >-
  The kitchen, and the cellar beneath it, cut back into the hill. Down there are the fuse box,
  the empty racks and the family’s vinegar cask. The electric shutters are down at front and
  back, the neighbouring shops are boarded up, and no mobile has ever worked behind the pass.

yesterday: >-
  They went to the nursing home to tell Nonna, who is ninety-six and as sharp as ever. She asked
  how many were booked for Christmas. Dev said, “Sixty,” and Lucia let him.

questions:
  - What was the last dish that went out, and how much of it came back?
  - Which of Nonna’s rules did you drop first, and which could you never break?
  - Each of you has hidden one thing from the auctioneer. What is it?
  - The guests drank every bottle dry tonight. What was the toast, and who would not join in?

absent: >-
  Yonas, the kitchen porter, who stayed on unpaid. He took the mop bucket down to the cellar
  forty minutes ago. His tap is still running.

horror:
  name: La Madre
  description: |
    The mother of the vinegar came from Bardi in a jam jar in 1935. Every night since, somebody
    has taken her what was left in the glasses, and she has turned it into something that keeps.
    She has grown one skin a year, liver-coloured and as wide as a tablecloth, and she filled the
    cask long ago. The rest of her is under the flagstones and behind the tiles.

    Tonight nobody came down. She knows only that whatever is left at closing is hers, and she
    can taste what is turning sour. She slides under doors a skin at a time. She thickens whenever
    the cousins blame each other, so give them reasons. Show Despair as pickling: white
    fingertips, soft nails, and an old grievance as fresh as the day it was made.
  wants: Whatever is left over.

opening: >-
  Lucia pours two coffees, and the milk curdles in both. The wall telephone rings. It is Nonna,
  hours after her bedtime. “I can’t settle,” she says. “Who took the jug down?”

signs:
  - Every copper pan has come up bright, as far as a level line at shoulder height.
  - >-
    The cellar is as warm as a cowshed. The lid is off the cask, and the mop stands upright in it,
    slowly going round.
  - The eggs have lost their shells. They lie in the tray, whole and trembling. Teeth begin to feel rough.
  - >-
    A wet sheet hangs over the pass, covered in the lip prints of everyone who ever left wine in a
    glass. They move. “Lovely, thank you,” they say. “We really must come more often.”
  - >-
    Deep in her folds lies their grandfather, who is supposed to have gone back to Italy during
    the strike of 1984, the week the restaurant shut for one night. He has kept perfectly.
  - >-
    She has laid table one with herself, for two. She comes down from the ceiling as gently as
    Nonna used to spread a cloth.

ways_out:
  - Reach the fuse box behind the cask, and get power to the shutters.
  - Cut Yonas out. He has been breathing through the mop’s hollow handle, and he knows the coal chute.
  - >-
    Open again. Cook one real dish from the scraps, serve it, and leave something in the glass.
    She draws back for as long as service lasts.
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
  - The lips repeat, exactly, what one cousin once said about the other over a late drink.
  - Acid eats through the gas pipe. From now on, any flame is a decision.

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
    memory: >-
      The morning he sacked Menna after thirty-one years, from a script. She finished folding the
      napkins first.
    brings: Menna Howells, who lives opposite and never gave back the shutter crank
    anxiety: 2
  - character: Dev Gandolfi-Rao
    memory: >-
      The night he sold the bottles laid down for Lucia’s retirement, to pay the VAT, and told her
      that they were corked.
    brings: The one bottle that he could not sell
    anxiety: 2

npcs:
  - name: Nonna Ede
    description: She gives orders and never reasons. She wants to hear that it was all worth it.
    secret: In 1984 she heard her husband calling from the cellar. She opened again the next day.
  - name: Yonas Tekle
    description: Twenty-six, from Asmara, and saving for a café. He would take the jar, if they let him.

handouts:
  - title: The card by the kitchen door
    style: note
    text: |
      CLOSING. EVERY NIGHT. ALSO CHRISTMAS, ALSO FUNERALS.

      1. Gas off.
      2. Bread to the chapel.
      3. What is left in the glasses, in the jug. Jug downstairs.
      4. No quarrelling in the kitchen. Go in the yard.
      5. Count the staff. Lock up.

      We waste nothing here.
    secret: Hand it over before play, and ask which jobs they have done. The jug is dry.

last_shot: >-
  Lot 114, one chestnut cask, is rolled into the van of a young couple who are opening their first
  place. One of them puts her nose to the bung. “Oh,” she says. “We should keep this going.”

names: [Aldo Gandolfi, Carys Watkin, Meera Rao, Emlyn Probert, Pina Moruzzi, Gethin Rees, Beata Lis]
