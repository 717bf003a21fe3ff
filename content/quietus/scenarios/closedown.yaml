title: Closedown
game: quietus
authors: [Dreadpress contributors]
warnings: [stalking, obsession, corpses, illness, isolation, captivity]
pitch: >-
  She has talked the coast through the night for twenty-six years, and has hidden for two that she
  can no longer hear it answer. At six the station goes off the air for good. One more show.

characters:
  - name: Del Amankwah
    description: >-
      Fifty-seven, the voice of *The Small Hours*. Her left ear went slowly and her right in a
      weekend. She works by the meters, by a tablet that turns speech into captions, and by
      knowing what lonely people usually say next. She has had one term of sign language.
    fear: That nobody has ever loved any part of her but the voice.

location: >-
  Estuary Sound, two floors of an old coastguard station at the end of a shingle spit. The studio
  has a padded door and a window on to the producer’s booth. The record library is downstairs, and
  the transmitter is in a hut across the yard. The tide covers the road from one until five.

yesterday: >-
  The captions lagged, and she laughed warmly at a man who had just said that his wife was dead.
  The clip is everywhere. The station that was going to take her on has withdrawn its offer.

questions:
  - What was the last sound that you heard properly? Did you know at the time?
  - Which record have you saved for the end, and how do you remember it going?
  - Every night you open with “Stay with me.” Who did you first say it to?
  - Who has been learning to sign for your sake, and why have you been avoiding them?

absent: >-
  Kit, her producer, should be behind the glass, counting her in on his fingers. He went down at
  two because the door light was flashing. His chair is still turning.

horror:
  name: Audrey from Saltcote
  description: >-
    Eleven years ago Audrey Speight began to die in her armchair, with the radio on. Del said,
    “Stay with me,” and she did. Her bills are paid by direct debit, and nobody has called round.
    She has not missed a show. Tonight she has got up and walked here along the beach, in her
    slippers. Audrey is the one thing that Del can hear, perfectly, and she can give back any
    sound that ever went out on air. Speak Audrey’s words aloud, and warmly. Write down everyone
    else’s, as captions, if that suits your table. Describe no other sound all night.
  wants: The programme never to end, because she ends with it.

opening: >-
  Ten past two. Line one lights up, and Del takes it and looks at the tablet, which stays blank.
  Then, close and clear, comes the first voice that she has heard in two years. “Long-time
  listener, dear. You do sound tired.”

signs:
  - >-
    “I’ve brought you something.” It is four seconds of rain on the studio roof, from a show long
    ago. Del hears every drop. “There’s plenty more, if you keep talking.”
  - >-
    The microphone is off and Del is alone. The tablet prints *(door closes)*, and then *(slow
    footsteps)*.
  - >-
    Other listeners are texting in. “Who’s that humming?” “Lovely to have a guest on.” “Del, she
    says she’s going to do your hair.”
  - >-
    The guest chair is warm as a valve and smells of dust. The microphone cable has been knitted
    round Del’s ankle.
  - >-
    Del falls silent for a moment, and her own heart stops with her. It starts again when she
    speaks. “We don’t like dead air, do we?”
  - >-
    She is in the booth, brown and light as a wasps’ nest, with a transistor radio grown into the
    side of her head. She is holding a flask, and she looks so happy to be here.

ways_out:
  - >-
    Put an old show on the air, and slip out while Audrey is lost in it. The reel lasts twenty
    minutes.
  - Go barefoot through the dark library, and track her by the tremor in the boards.
  - >-
    Make a plan with Kit in sign, through the library’s glass door. Audrey hears everything, but
    her eyes went years ago.
  - >-
    Ask on air for somebody to go round to 4 Marram Close, knock, and be sorry that they never
    came before.
  - >-
    Give Audrey a dedication, tell her that she may go to sleep now, and pull the transmitter’s
    breaker.

consequences:
  - The tablet cracks. From now on it gives one word in three.
  - >-
    Del has knocked something over and does not know it. Tell the player, and let Audrey turn her
    head.
  - The lights fail, so that there are no lips or hands to read.
  - >-
    Audrey plays Del’s mother, ringing in on the very first night. Del stands still until it is
    over.
  - Her voice cracks and starts to go. Audrey unscrews the flask, and it is not tea.

npcs:
  - name: Kit Rahman
    description: >-
      Twenty-nine. He has covered for her for two years, and signs badly and with enthusiasm. He
      interrupted Audrey, so he is shut in the library with his mouth wound round in tape. He
      wants Del to admit that there could be a life after this one.

scars:
  - character: Del Amankwah
    memory: >-
      The fire drill, when she worked on in an empty building for twenty minutes. Kit came back,
      understood, and spelled out OK with his fingers. She threatened to have him sacked.
    brings: Kit, who went on taking the classes
    anxiety: 2
  - character: Del Amankwah
    memory: >-
      Her father’s last evening, when he pulled off the oxygen mask and talked for a long time
      with his face to the wall. She said, “I know, Daddy.” She has no idea what he told her.
    brings: His old cassette recorder, with one of her shows still in it
    anxiety: 2

last_shot: >-
  A kitchen somewhere along the coast, at two the next morning. Someone who cannot sleep turns the
  dial to the usual place, from habit. Ask the player whether there is anything there.

names: [Trawlerman Pete, Oksana at the bakery, Sister Columba, Femi Balogun, Marjorie Tull, Big Lorraine]

handouts:
  - title: Running order, final programme
    style: note
    text: |
      **01.00** Tides and weather. Do NOT mention yesterday.

      **02.00** Calls. One finger from me means wrap up, two means they’re crying.

      **03.00** Farewell cards. Sister Columba, the bakery, Audrey at 4 Marram Close (first in
      eleven years, no stamp).

      **04.00** Old reels. Bottom shelf, by the fuse box.

      **05.56** Your record.

      **06.00** I switch off in the hut. Red handle. Then breakfast, and I’m paying. K.
    secret: Give this out before the opening. It tells Del where to find the reels, the breaker and the address.
