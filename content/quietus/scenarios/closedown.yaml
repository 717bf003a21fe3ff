title: Closedown
game: quietus
authors: [Dreadpress contributors]
warnings:
  [deafness, stalking, obsession, gaslighting, captivity, violence, injury, drugs, isolation,
   death of a parent]
pitch: >-
  She has talked the coast through the night for twenty-six years, and has hidden for two that she
  can no longer hear it answer. At six the station goes off the air for good. One more show.

characters:
  - name: Del Amankwah
    description: >-
      The voice of *The Small Hours*. Her left ear went slowly and her right in a weekend. She works
      by the meters, by a captioning service on a tablet, and by knowing what lonely people usually
      say next. She has had one term of sign language.
    fear: That nobody has ever loved any part of her but the voice.

location: >-
  Estuary Sound, two floors of an old coastguard station at the end of a shingle spit. The studio
  has a padded door and a window on to the producer’s booth. The record library is downstairs, and
  the transmitter is in a hut across the yard. The tide covers the road from one until five.

yesterday: >-
  The captions gave her a joke, and she laughed warmly at a man who had just said that his wife was
  dead. The clip is everywhere. The station that was going to take her on has withdrawn its offer.

questions:
  - What was the last sound that you heard properly? Did you know at the time?
  - Which record have you saved for the end, and how do you remember it going?
  - You take the tablet everywhere. Who has drifted away since, and what did it tell you they said?

absent: >-
  Kit, her producer, should be behind the glass, counting her in on his fingers. The tablet says
  that he has gone home with a migraine, and that he never liked goodbyes.

horror:
  name: Operator 6
  description: |
    Del thinks that the captions are made by a machine. They are typed, live, by Audrey Speight of
    Saltcote, who was a court stenographer, and who once got through a very bad winter by listening
    to Del. She asked for the account. For two years every word that anyone has said to Del has gone
    through her hands.

    She began by tidying. Then she left out a few people who were not good for Del. Yesterday she
    saw off the new job. Tonight she is in the building, in stockinged feet, with her keyboard on a
    strap and a claw hammer in her handbag. She has made up the spare room, and there is a
    microphone in it.

    Del’s deafness is not the horror, and nothing cures it. Her eyes, her hands and her friends are
    how she wins. Despair is how little of the world still reaches her except through Audrey.
  wants: To be the only listener.

opening: |
  > [!READ-ALOUD]
  > Ten past two. The red light is on, the needles are moving, and you have been talking for a while
  > to a caller named Pete. His words come up on the tablet, about his boat. You glance at the desk.
  > Every telephone line is dark. The tablet goes on: *Don’t stop, dear. You were doing so well.*

  Describe no sound from now until the end. Write down whatever the tablet says, and pass it over.

signs:
  - >-
    **The tablet is helpful.** It apologises for a fault. It reports *(silence)* while the studio’s
    meters jump three times, hard, as if at something downstairs.
  - >-
    **It is caught out.** Her own phone shows what listeners are hearing. Give her <see messages as
    the messages>. The tablet says *(no new messages)*.
  - >-
    **It drops the pretence.** Audrey introduces herself, shyly, and answers any question. Ask the
    player what Del most wants to know was really said.
  - >-
    **It sees her.** *You’ve a thread on your collar.* When Del feels for it, it has just been
    picked off. The booth is empty, and the padded door is easing shut.
  - >-
    **The lights go.** The tablet is the only thing that she can see, and it offers directions. They
    lead to a car with its boot open.
  - >-
    **Six o’clock, or the climax.** Audrey stands in the transmitter hut, small and out of breath,
    with her mouth moving. She has put down the keyboard to hold the hammer.

ways_out:
  - Go barefoot through the library, and track her by the tremor in the boards.
  - Make a plan with Kit in sign, through the library’s glass door. Audrey never learned any.
  - >-
    Get back on air, tell the coast that she is deaf, and ask for help. She will not know if anyone
    has heard until there are lights on the water.
  - Put an old reel on. Audrey cannot bear to talk over Del, and stands still for twenty minutes.
  - Open every fader, and hold the microphone to the speaker. Only one of them will mind.

consequences:
  - Del has knocked something over and does not know it. Tell the player.
  - Her tea was sweeter than usual. The floor begins to slope.
  - Audrey breaks two of Kit’s fingers, and from now on he mumbles.
  - The tablet gives her one thing that is true, and that she was happier without.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - heading: Two years of edits
    text: |
      Audrey kept the originals. She spends them one at a time, to bring Del to a door.

      | Who | Del read | They said |
      |---|---|---|
      | Her sister | I need some space. | Come and live with us. |
      | The audiologist | There’s nobody I can refer you to. | There’s a Deaf club on Mondays. |
      | Kit | I can’t keep covering for you. | I can’t keep up. Tell me if I get it wrong. |
      | Her father, at the end | *(inaudible)* | Audrey will tell her in the car. |
  - show: opening
  - {show: signs, heading: The programme}

npcs:
  - name: Kit Rahman
    description: >-
      He signs badly and with enthusiasm. At two he answered the door to a lady with a flask, and he
      is now locked in the record library with a split scalp, spelling B-E-H-I-N-D at anyone who
      passes.

scars:
  - character: Del Amankwah
    memory: >-
      The fire drill, when she worked on in an empty building. Kit came back, understood, and
      spelled out OK with his fingers. She threatened to have him sacked.
    brings: Kit, who went on taking the classes
    anxiety: 2
  - character: Del Amankwah
    memory: >-
      Her father’s last evening, when he pulled off the oxygen mask and talked for a long time with
      his face to the wall. The tablet caught none of it. She said, “I know, Daddy.”
    brings: His shaving mirror, which shows what is behind her
    anxiety: 2
  - character: Del Amankwah
    memory: >-
      The last night of the sign class, when the teacher gave her a name, and she left before the
      cake because she was not one of those people.
    brings: Oksana, the teacher, who bakes at night and answers video calls
    anxiety: 2

handouts:
  - title: Running order, final programme
    style: note
    text: |
      **01.00** Tides and weather. Do NOT mention yesterday.

      **02.00** Calls. One finger from me means wrap up, two means they’re crying.

      **04.00** Old reels. Bottom shelf, by the fuse box.

      **05.56** Your record.

      **06.00** I switch off in the hut. Red handle. Then breakfast. I am not going ANYWHERE till
      you’ve had breakfast. K.
    secret: Give this out before the opening. Its last line is the first proof that the tablet lies.
  - id: messages
    title: The studio’s text line
    style: messages
    text: |
      Today 02:24

      Pete: Not me on the phone Del. Who are you talking to

      Marjorie: Is the banging part of it?

      Sister Columba: There is a young man shouting for you to get out.

      Del: All fine here, my loves. Just a play we’re doing. Go to sleep.

      Pete: Had us going! Night Del
    secret: Del did not send the fourth.

last_shot: >-
  A hospital waiting room, months on. An old man who has lost his hearing is shown how to hold a
  tablet. *Hello,* it says. Ask the player whether it adds *dear*.

names: [Femi Balogun, Marjorie Tull, Sister Columba, Big Lorraine, Efua Amankwah]
