title: Twelve Still to Lamb
game: quietus
authors: [Dreadpress contributors]
warnings: [death of a partner, grief, animal harm, body horror, corpses, cold, injury, isolation]
pitch: >-
  It is her first lambing without her husband, and everyone has told her to sell. The snow began at
  noon. There are twelve ewes still to go, and she has not slept since Sunday.

characters:
  - name: Marites Pugh
    description: >-
      She came from Benguet, in the Philippines, to nurse an old woman in Wales, and married the
      son. She counts sheep in Welsh and swears in Ilocano. Emrys died last spring, between the gate
      and the house. She still takes down two mugs.
    fear: That she belonged here only because he did.

location: >-
  Blaen Cwm, the last farm under the old lead workings. A stone house, a tin lambing shed, and sixty
  paces of yard with a rope strung across it. The lane has drifted to the tops of the walls. Chapel
  is a mile down, and the nearest lit window is two.

yesterday: >-
  Her best ewe had a dead lamb, and stood calling over it until dark. Emrys always knew what to do
  about that. Marites turned round to ask him.

questions:
  - What did Emrys say, every time, when he came in from the cold?
  - What did you bury him in, and what did you put in the pocket?

absent: >-
  Gwawr, a neighbour’s daughter home from vet school, took the quad bike down at four to fetch
  powdered colostrum. She has sent one message, “Something’s been digging at the chapel,” and then a
  second: “Ignore that.”

horror:
  name: The Orphan
  description: >-
    When a ewe loses her lamb, a shepherd skins it, ties the skin on a motherless one, and pens the
    two together. She smells her own and lets it feed. Something has watched this done from the mine
    for many springs. Last autumn the shaft was capped, with its mother underneath. It heard Marites
    crying, saw what she had lost, and went to the chapel to fetch him. It is an infant of its kind,
    and rather bigger than Emrys. It feeds on the warmth of whatever holds it, and it has never once
    been full.
  wants: To be taken for her own.

opening: |
  > [!READ-ALOUD]
  > You have watched him do it often enough. You take the skin off the dead lamb like a little coat,
  > and put it on the spare triplet, and lace it down the back with baler twine. The ewe smells her
  > own, and stands. As you tie the last knot, every sheep in the shed stops chewing. Outside the
  > tin wall, at about the height of the gutter, somebody gives Emrys’s cough.

  Never explain the horror. She has just done it herself.

signs:
  - >-
    Fly, the old dog, runs into the snow wagging her tail. She comes back on her belly. In the far
    pen a ewe is frozen through, where something long curled up against her.
  - >-
    When Marites goes to the house, it smells of diesel and coal-tar soap. His side of the bed is
    pressed flat, and furred with frost.
  - >-
    When she starts back, he is standing halfway along the rope, facing away. It knows only what he
    said on the hill. “Come on then, girl. There’s your lamb. Have a smell of him.”
  - >-
    Hurdles have been dragged across the doors. Whichever way she goes, the space is smaller than it
    was. She has built enough pens to know one.
  - >-
    At the climax it kneels under the lamp so that she can see. The face has been put on with great
    care. Down the back it is laced with orange twine, in her own knot.

ways_out:
  - Loose the ewes and walk out in the middle of the flock. They know where the lane is.
  - Let it come close enough to hold, and cut the twine. She will have to see Emrys fall.
  - Refuse it as a ewe would. Say aloud how he died, and that this is not him, and keep her feet.
  - Lead it up to the mine, and drag off the cap with the tractor. Something below is still calling.

consequences:
  - The generator stops, and the heat lamps fade one after another. She is the warmest thing left.
  - It nuzzles her palm, and two fingers go white for good.
  - She answers it without thinking. Now it has her voice to practise too.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - show: opening
  - {show: signs, heading: The night}
  - heading: The work does not stop
    text: >-
      This is a short, quiet game for one player, and takes about an hour. Put twelve coins on the
      table. Whenever she has found somewhere safe, a ewe begins, out in the shed: <draw lambing>.
      If Marites goes, slide a coin to her side. If she stays, take it away. The coins buy nothing.
      Count them aloud at the end.

npcs:
  - name: Gwawr Bevan
    description: >-
      She has overturned the quad and is climbing back along the wall, because she promised not to
      leave Marites alone. She has seen what was left in the grave, and wants very much not to be
      asked.

scars:
  - character: Marites Pugh
    memory: >-
      She saw him from the kitchen, sitting against the gatepost, and thought that he was looking at
      the view. She finished the washing-up.
    brings: His lambing knife, which was open in his hand
    anxiety: 2
  - character: Marites Pugh
    memory: >-
      The funeral tea, when his cousins divided the fields in Welsh, forgetting that she spoke it.
      Only Gwawr stood up for her, and Marites told her to be quiet and cut the cake.
    brings: Gwawr, coming back through the snow
    anxiety: 2

tables:
  - id: lambing
    title: The next ewe
    rows:
      - a head turned back, which will take both hands and ten minutes
      - twins, tangled, and only Emrys could ever tell whose leg was whose
      - a lamb that will not breathe until it is swung, out in the open yard
      - no trouble at all, since somebody has already dried the lamb and laid it in the trough

last_shot: >-
  The thaw. The best ewe stands in the sun with the triplet butting at her. The little jacket has
  been cut off and lies on the wall, no longer needed. Beside it, neatly folded, is a larger one.

names: [Dai Tynewydd, Luzviminda, the Reverend Mair Owen]
