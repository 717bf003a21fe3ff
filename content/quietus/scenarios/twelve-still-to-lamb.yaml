title: Twelve Still to Lamb
game: quietus
authors: [Dreadpress contributors]
warnings: [death of a partner, grief, animal harm, body horror, corpses, cold]
pitch: >-
  It is her first lambing without her husband, and everyone has told her to sell. The snow began
  at noon. There are twelve ewes still to go, and she has not slept since Sunday.

characters:
  - name: Marites Pugh
    description: >-
      Fifty-two. She came from Benguet, in the Philippines, to nurse an old woman in Wales, and
      married the son. After nineteen years she counts sheep in Welsh and swears in Ilocano. Emrys
      died in February, between the gate and the house. She still takes down two mugs.
    fear: That she belonged here only because he did.

location: >-
  Blaen Cwm, the last farm under the old lead workings. A stone house, a tin lambing shed, and
  sixty paces of yard with a rope strung across it. The lane has drifted to the tops of the walls.
  Chapel is a mile down, and the nearest lit window is two.

yesterday: >-
  Her best ewe had a dead lamb, and stood calling over it until dark. Emrys always knew what to do
  about that. Marites turned round to ask him.

questions:
  - What did Emrys say, every time, when he came in from the cold?
  - What of his have you not washed, and where do you keep it?
  - What did you bury him in, and what did you put in the pocket?
  - Your sister has sent the fare home. Why have you not answered?

absent: >-
  Gwawr, a neighbour’s daughter home from vet school, took the quad bike down at four to fetch
  powdered colostrum. Her last message reads, “Something’s been digging at the chapel. Don’t come
  down.”

horror:
  name: The Orphan
  description: >-
    When a ewe loses her lamb, a shepherd skins it, ties the skin on a motherless one, and pens
    the two together. She smells her own and lets it feed. Something has watched this done from
    the mine for many springs. Last autumn the shaft was capped, with its mother underneath. It
    heard Marites crying, saw what she had lost, and went to the chapel to fetch him. It is an
    infant of its kind, and rather bigger than Emrys. It has no malice at all. It feeds on the
    warmth of whatever holds it, and it has never once been full.
  wants: To be taken for her own.

opening: >-
  Begin with the dead lamb, the knife and a spare triplet, and talk her through the trick. As she
  ties the last knot, every ewe stops chewing. Outside the tin wall, at about the height of the
  gutter, somebody gives Emrys’s cough.

signs:
  - Fly, the old dog, runs into the snow wagging her tail. She comes back on her belly.
  - >-
    A ewe lies in the far pen, frozen through, under a working heat lamp. The straw shows where
    something long curled up against her.
  - >-
    The house smells of him, of diesel and coal-tar soap. His side of the bed is pressed flat, and
    furred with frost.
  - >-
    He is standing halfway along the rope with his back to her. It knows only what he said on the
    hill, and it says it gently. “Come on then, girl. There’s your lamb. Have a smell of him.”
  - >-
    Hurdles have been dragged across the doors. Whichever way she goes, the space is smaller than
    it was. She has built enough pens to know one.
  - >-
    It kneels under the lamp so that she can see. The face has been put on with great care. Down
    the back it is laced with orange baler twine, in her own knot.

ways_out:
  - Loose the ewes and walk out in the warm middle of the flock. They know where the lane is.
  - Smear herself with sheep dip and iodine until it cannot tell her from the shed.
  - Let it come close enough to hold, and cut the twine. She will have to see Emrys fall.
  - Refuse it as a ewe would. Say aloud how he died, and that this is not him, and keep her feet.
  - Lead it up to the mine, and drag off the cap with the tractor. Something below is still calling.

consequences:
  - The generator stops, and the heat lamps fade one after another. She is the warmest thing left.
  - A ewe starts labour with the lamb’s head turned back. It will take both hands and ten minutes.
  - It nuzzles her palm, and two fingers go white for good.
  - The rope comes slack in her hand, halfway across the yard.
  - She answers it without thinking. Now it has her voice to practise too.

npcs:
  - name: Gwawr Bevan
    description: >-
      Twenty-one, and never warm. She has overturned the quad and is climbing back along the wall,
      because she promised not to leave Marites alone. She has seen what was left in the grave,
      and wants very much not to be asked.

scars:
  - character: Marites Pugh
    memory: >-
      She saw him from the kitchen, sitting against the gatepost, and thought that he was looking
      at the view. She finished the washing-up.
    brings: His lambing knife, which was open in his hand
    anxiety: 2
  - character: Marites Pugh
    memory: >-
      The funeral tea, when his cousins divided the fields in Welsh, forgetting that she spoke it.
      Only Gwawr stood up for her, and Marites told her to be quiet and cut the cake.
    brings: Gwawr, coming back through the snow
    anxiety: 2

last_shot: >-
  The thaw. The best ewe stands in the sun with the triplet butting at her. The little jacket has
  been cut off and lies on the wall, no longer needed. Beside it, neatly folded, is a larger one.

names: [Dai Tynewydd, Luzviminda, Eirlys Pugh, the Reverend Mair Owen, Huw Jarman, Sergeant Kaur]
