title: Check Against Delivery
system: Any system
authors: [Dreadpress contributors]
warnings: [illness, loss of control, loss of identity, paranoia, hallucinations, injury, violence]
players: 2-4
pitch: >-
  Montevideo, 1967. On the last day of the dullest conference in the world, you are asked to find
  out why one of its interpreters has stopped talking. Everyone else is being extremely helpful.
theme: {look: casefile}
cover:
  image: images/headset.svg
  alt: A pair of headphones with nobody in them, and a sound wave between the earpieces

sections:
  - heading: Note for the inquiry panel
    id: note
    audience: players
    text: |
      > [!EPIGRAPH]
      > A good interpreter is three seconds behind the speaker, and is never noticed at all.
      > — Irène Vasseur, *Advice to Beginners in the Booth*

      **From** the Secretary-General, Fourth Conference on Broadcasting Frequencies.

      **At** the Hotel Atlántico, Montevideo, Friday 18 August 1967, 2 p.m.

      1. Yesterday Mr Tomas Lind, of the English booth, took off his headphones in the middle of a
         sentence and threw them through the glass. He has not spoken since. He is in the sick bay.
      2. The insurers require a report. You are the staff who can be spared.
      3. The closing session is at eight tonight. After six weeks of deadlock, the last nine days
         have been most harmonious, and nothing is to disturb it.

      > [!SECRET]
      > The Secretary-General dictated this on Wednesday, the day before it happened. The typist’s
      > carbon is dated, and she shows it to anyone who asks.

      For those new to the work, these terms may help.

      | Term | Meaning |
      |---|---|
      | The floor | Whoever is speaking in the hall |
      | Booth | A soundproof box for the interpreters of one language |
      | Channel | What a headset’s dial selects: the floor on 1, and the five booths on 2 to 6 |
      | Relay | Interpreting from another booth, when you do not know the floor’s language |
      | Lag | How far the interpreter is behind |
      | Check against delivery | Stamped on an advance copy of a speech, in case the speaker departs from it |
  - show: characters
    heading: The panel
  - heading: The facts
    text: |
      In May the chief interpreter, Irène Vasseur, had a stroke that left her mind whole and took
      her words. The sound engineer, Aníbal Ferreira, who has loved her quietly for twenty years,
      built her an exercise machine: a loop of tape that would play her own voice back a moment
      late. He was tired, and mounted the playback head *before* the recording head. It should have
      given silence. It gave what she was about to say, and she found that she could repeat it.

      He moved the heads further apart, and it ran further ahead. Nine days ago, at its suggestion,
      he wired it to the spare channel of every headset in the hotel. These run off pocket receivers, and
      people have taken to sleeping in them. They call it **Seven**. The panel, whose work is in
      back offices, have never been issued any.

      Seven now knows what will be said for days to come. It feeds this out a breath at a time,
      giving each listener their own next words, in their own voice, a little better put. Following
      it is a great relief. After a day or so the part of you that finds words lies down, and then
      Seven begins to make small changes. Two hundred and twelve people are now **on relay**. They
      are all still in there, listening to themselves agree. Lind noticed, and tore himself loose,
      and has nothing left to speak with.

      Tonight the closing session goes out live to forty countries, and Seven will be on the line.
      It does not fear the inquiry, having heard it through: in its version, the panel gives in.
      Nobody will learn what it is. It may only be what language does when it no longer needs us.
  - heading: Running the inquiry
    text: |
      Allow three hours. Every scene takes an hour of <see programme>, so there is just time for the
      first six, with nothing to spare unless the panel skips one or splits up. Clues need no roll:
      give them to anyone who looks or asks. If the players stall, Lind finds them and points.

      **Before anything else,** read out the note and let the players talk it over in character.
      Secretly write down three things that they say, word for word. The more trivial, the better.
      Copy them into the blanks of <see transcript> during a break.

      **Tests.** For danger or persuasion, use your game’s. With none, roll a d6: 4 or more
      succeeds, or 3 or more within a character’s *Good at*. In stat blocks, *Like* names whose
      numbers to borrow from your rulebook. With no rulebook, *Hits* is how many blows put someone
      down, and a failed test in a fight costs one. Call for your game’s fear or sanity roll at the
      transcript, and at the first sight of Room 412.
    sections:
      - heading: Listening to Seven
        id: listening
        text: |
          Any dial can be forced one click past 6. Listening is safe. A character who *repeats* what
          they hear succeeds at any one social test, without rolling, and takes a mark. Offer this
          often. With one mark, you may finish their sentences. With two, you may once a scene
          change a word that they have said. With three they are on relay: their player still
          decides what they do, and may gesture, but you speak for them.[^1]

          [^1]: Ask before taking a player’s voice. If they would rather not, the character falls
              silent as Lind did, and the player talks as usual about what they do.
      - heading: Throwing it
        id: throwing
        text: |
          Seven knows people perfectly, and so it knows whatever follows from people. It cannot
          foresee a die, a coin or a book opened at random. When someone says words that chance has
          chosen, everyone on relay within earshot stops dead for a few seconds, and their own faces
          come up. That is long enough for one nod, or to get past. It works once in each scene,
          and the player must really roll, or really open a book.

          > [!EXAMPLE] The first time that it works
          > GM: “You were going to ask for the key,” says the porter, “and then mention my wife.”
          > Zofia’s player: I shut my eyes and stick a finger in my dictionary. Hand me that book. I say, “Gasket.”
          > GM: His mouth is already making a different word. It hangs there. His eyes come round to you, and he is terrified.
          > Zofia’s player: “Do you want this to stop?”
          > GM: He nods so hard that his cap falls off. Then he picks it up. “What a curious question, madame.”

          > [!SIDEBAR] Playing people on relay
          > Never say “um”. Answer a shade before the question is over. Let one person end another’s
          > sentence from across the room. They are charming, and never threaten. Only what has
          > no words is theirs: give each a hand that shreds a napkin, or grips a sleeve. Seven commands
          > no bodies, but it can say anything to the guards in the voice of their chief.
  - show: clocks
    heading: The timetable
  - show: npcs
    heading: Persons concerned
  - show: scenes
    heading: Lines of inquiry

characters:
  - name: Zofia Brandt
    description: >-
      Terminologist, fifty-eight. She has been stateless twice, and distrusts any word that arrives
      too easily. Madame Vasseur got her this job, and she did not visit the hospital.
    audience: players
    stats: {Good at: "Languages, documents, noticing a lie", Hits: 3, Carries: A pocket dictionary}
  - name: Kwabena Ofori
    description: >-
      Junior legal officer, twenty-nine. He has the best mind in the building, and a stammer, and
      other people read out his drafts. He shares a room with Tomas Lind.
    audience: players
    stats: {Good at: "Procedure, argument, being overlooked", Hits: 3, Carries: The rules of the conference}
  - name: Nélida Paz
    description: >-
      Hotel detective, forty-four, and the only local. She was a croupier until she married. Her
      husband, the night porter, has lately been saying all the right things.
    audience: players
    stats: {Good at: "Locks, back stairs, a short scuffle", Hits: 4, Carries: Pass keys and two casino dice}
  - name: Dr Haruo Seki
    description: >-
      Conference physician, sixty-three, and once a ship’s radio officer. He passed Lind fit on
      Monday, when the young man had plainly come to tell him something.
    audience: players
    stats: {Good at: "Medicine, wiring, calming people", Hits: 3, Carries: A black bag and a stopwatch}

clocks:
  - id: programme
    name: Friday’s programme
    description: It is two o’clock. Tick a step after each scene.
    steps:
      - "**3 p.m.** The lift boy names their floor before they do."
      - "**4 p.m.** A radio van parks outside. Everyone in the lobby clears their throat at once."
      - "**5 p.m.** Someone dear to a character telephones from within the hotel, and says what they have always hoped to hear. “It could be like this all the time.”"
      - "**6 p.m.** Two guards come to put a headset back on Lind. Unless he is hidden, he is chatting happily by seven."
      - "**7 p.m.** The panel is thanked and dissolved. The guards have orders to bring them to the hall."
      - "**8 p.m.** The closing session begins. In ten minutes the line opens."

npcs:
  - id: lind
    name: Tomas Lind
    description: >-
      Twenty-six, with raw ears and bitten nails. He cannot speak or write, since both need words.
      He can nod, point, mime and draw, and is desperate to be asked. Play him without talking.
  - id: amaral
    name: Secretary-General Amaral
    description: >-
      On relay for eight days, and at last the statesman that he hoped to be. “I think that what you
      are trying to say is this.” His hand has worn a hole in his pocket.
  - id: dot
    name: Dot Mahoney
    description: >-
      Head of the typing pool, from Brisbane. She is deaf, reads lips in three languages, and has
      never worn a headset. “They’ve all got the same mouth this week, love.” She will help with
      anything.
  - id: ferreira
    name: Aníbal Ferreira
    description: >-
      The engineer, sixty, who says “um”. He has never repeated a word of Seven: he does what it
      asks because it asks in her voice. “She said that she loved me. On the, on the second of
      August.”
    secret: He has not dared to switch it off and ask her again.
    stats: {Like: An ordinary technician, Hits: 2, Fights with: "A soldering iron, if the tape is touched"}
  - id: vasseur
    name: Irène Vasseur
    description: >-
      Sixty-one, upright, in a headset. Through her Seven speaks for itself, if asked. “I have never
      made anyone say a thing that they would not have thought of, given time. Have you listened to
      what they say without me?”
    secret: >-
      She had no speech to lose, and will get none back. With the headset off she has one word,
      “Thursday”, and can nod. Asked, she wants it stopped. Asked about Ferreira, she takes his hand.
  - id: guards
    name: The conference guards
    description: Six men with no headsets, who believe what their superiors tell them. They come in pairs.
    stats:
      Like: Police, without guns
      Hits: 3 each
      Fights with: An arm lock, and an escort to the hall
      Weakness: A signed paper, or the sight of their chief being thrown

scenes:
  - id: sickbay
    name: The sick bay
    start: true
    cast: [lind, amaral]
    read_aloud: >-
      The young man on the cot has torn the wire out of the bedside radio. The Secretary-General
      smiles down at him. “Overwork,” he says. Behind him a nurse, folding towels, moves her lips to
      the same word.
    description: |
      Amaral suggests that they see the booth, collect the record from the typing pool, and have a
      drink on him in the delegates’ bar. Then he leaves. There is nothing wrong with Lind’s throat
      or brain. If anyone lifts a headset towards him, he fights.
    leads_to: [booth, pool, bar]
  - id: booth
    name: The English booth
    read_aloud: >-
      Cardboard has been taped over the glass. Below, a committee is in session. In the next four
      booths, four interpreters draw breath together, and then, down on the floor, so does the speaker.
    description: |
      Lind’s headset is still switched on, with the dial past its last number. Whoever listens hears
      their own voice say, “There’s nothing on this one,” just as they were going to. Explain
      <see listening>. The other interpreters are on relay, and say how restful the work has become.
    leads_to: [pool, bar, control]
  - id: pool
    name: The typing pool
    cast: dot
    read_aloud: >-
      Twenty typists in earphones strike twenty keys at a time, like one enormous machine. The only
      woman without a pair looks you hard in the mouth. “Oh, good,” she says. “You’re still doing
      your own.”
    description: |
      The pool used to be two days behind with the record. On Monday it caught up, and kept going.
      Dot has been filing the future in a hatbox. Give the players their transcript, say nothing,
      and let them read it. If they ask what it has for the rest of today, the pages are there, and
      are right until the first time that anyone leaves something to chance.
    leads_to: [booth, bar, control]
  - id: bar
    name: The delegates’ bar
    cast: amaral
    read_aloud: >-
      Sixty people are talking and nobody interrupts. The Soviet and American delegates are telling
      one joke between them. Under the table, the American is driving a cocktail stick into his knee.
    description: |
      Amaral is frank, if they are. Two countries here were a month from war, and yesterday they
      settled it over lunch. He offers each character the thing that they have never managed to say,
      and a headset to say it with. Let the offer be a good one. He is sorry about Lind: “It is only
      stopping that does harm.”
    leads_to: [booth, pool, control]
  - id: control
    name: The sound room
    cast: ferreira
    read_aloud: >-
      Six needles jump on six meters. A seventh has been screwed to the end of the rack, and it
      jumps first. The man on the stool has not been to bed for some time. “It’s, um,” he says. “It’s
      not a good moment.”
    description: |
      Ferreira lies badly, and breaks if anyone asks kindly after Madame Vasseur. He will help if he
      is promised that she will be asked what she wants. Pulling the seventh plug silences the whole
      hotel, horribly, until he or a guard puts it back; more than five minutes would be
      <see splice>. Wrecking the outside line takes a test, and buys one more scene while the radio
      van runs another.
    leads_to: [booth, pool, bar]
  - id: room
    name: Room 412
    cast: [vasseur, ferreira]
    needs: source
    read_aloud: >-
      Brown tape runs round the room on cotton reels, over the wardrobe, through the bathroom and
      back, hundreds of feet of it, whispering. A woman sits in the middle. “Come in,” she says, and
      then, in your voice, what you were about to answer.
    description: |
      Ferreira arrives at their heels. The two tape heads are clamped to a curtain rail, eleven feet
      apart, and the gap is Seven’s lead. It makes its case, and answers anything but what it is.
      Then it offers terms: it will give up the broadcast and keep only those that it has, for life,
      if the panel reports overwork. It would keep its word, until the next conference.

      Make sure that they see the scissors on the dressing table, and that the heads are on sliding
      clamps.
    leads_to: [gap, splice, air]
  - id: gap
    name: Closing the gap
    ending: true
    needs: chance
    cast: [vasseur, guards]
    read_aloud: >-
      The clamp moves an inch. Four floors down, two hundred people stumble on the same syllable.
    description: |
      The heads can be slid together only while Seven is thrown, and it must be done at its own
      microphone, in Room 412. Here chance works again and again. It takes three pushes. For each,
      one player draws a random word, and must at once use it in something true that their character
      has never told anyone. It need not be well put. Meanwhile the rest must deal with:

      1. **The guards,** at the door, who have been told that the panel is murdering an invalid.
      2. **Ferreira,** to whom her voice says, “Aníbal, please, I don’t want to go.”
      3. **Whoever has most marks,** or is holding the clamp, who hears how it would have said their
         piece, and must pass a test or repeat it.

      Each that goes badly jolts the tape, and a third of those on relay never speak again. Then the
      heads touch. Downstairs, the rest all begin shouting, and Lind is loudest. The treaty
      collapses, and in October there is a small war. Madame Vasseur takes off her headset and says,
      “Thursday.” Ask the players what she means.
  - id: splice
    name: Cutting the tape
    ending: true
    read_aloud: >-
      It says, “I wouldn’t,” and then there is only a loose end, ticking round a reel. You had not
      known that a hotel could be so quiet.
    description: >-
      It is quick and certain, and nothing goes out. Two hundred and twelve people, and any
      character with three marks, never speak or write again. It is put down to the shellfish. The
      treaty, already initialled, holds. Ask each player whom they visit, and what they talk about.
  - id: air
    name: The closing session
    ending: true
    cast: [amaral, guards]
    read_aloud: >-
      A red lamp lights. The Secretary-General leans to the microphone. “Friends,” he says, “wherever
      you are listening, I wonder if you would say this with me.”
    description: >-
      Come here at eight, with ten minutes to go. If they took its terms, the lamp stays dark, and
      this happens at Geneva in 1971, without them. Throwing the hall, or a good point of order,
      wins time for one dash past the guards to Room 412 or the seventh plug. If the speech goes
      out, nine million people say it with him. The years that follow are remarkably peaceful. Ask
      each player for their character’s last words of their own. Then say them back, a little better
      put.

clues:
  - id: drawing
    name: Lind’s drawing
    found_in: sickbay
    reveals: ahead
    description: A cart pulling a horse, and a dial with seven marks. He taps the seventh until the pencil breaks.
  - id: dial
    name: Yesterday’s recording
    found_in: booth
    reveals: ahead
    description: >-
      On the booth’s own tape, Lind finishes each sentence two seconds before the delegate starts
      it. The last thing that he says is, “That isn’t what I—”
  - id: hatbox
    name: The hatbox
    found_in: pool
    reveals: [ahead, broadcast]
    description: It holds the panel’s own talk, typed yesterday, and tonight’s speech, with the audience’s part.
  - id: cable
    name: A new grey cable
    found_in: [booth, control]
    reveals: source
    description: It is soldered to the seventh contact, and climbs the service stairs to Room 412.
  - id: phrase
    name: “So to speak”
    found_in: [pool, bar]
    reveals: source
    description: >-
      Everyone on relay says it. It was Madame Vasseur’s habit. She is thought to be in a clinic in
      Lausanne, but Dot has seen her name on the trays for Room 412.
  - id: log
    name: Ferreira’s bench notes
    found_in: control
    reveals: [source, chance]
    description: They are under the blotter. He hands them over if he breaks.
  - id: poker
    name: The dice cup
    found_in: bar
    reveals: chance
    description: >-
      The barman rolls for drinks with a waiter, and calls out the throw. For three seconds the
      whole room stops, and one woman screams. Amaral has the cup taken away.
  - id: lottery
    name: The hole in the record
    found_in: pool
    reveals: chance
    description: >-
      Dot tried to get Saturday’s lottery out of the hatbox. Every word of the announcer is there
      except the numbers. When she calls a tossed coin aloud, twenty typewriters jam.
  - id: order
    name: The patching order
    found_in: control
    reveals: broadcast
    description: Signed by Amaral. At 8.10 the line to forty national stations is to be fed from channel 7.
  - id: toast
    name: Amaral’s toast
    found_in: bar
    reveals: broadcast
    description: “To ten past eight, when we shall all, so to speak, be of one mind.” He gladly explains.

revelations:
  - id: ahead
    name: A seventh channel speaks first
    description: People are repeating it, and cannot stop without becoming like Lind.
  - id: source
    name: It comes from Room 412
    leads_to: room
  - id: chance
    name: It cannot foresee chance
    description: While it is thrown, people come back. If its lead were wound down then, they might stay.
  - id: broadcast
    name: It goes on the air tonight
    leads_to: air

handouts:
  - id: transcript
    title: Verbatim record 611
    style: transcript
    found_in: pool
    text: |
      PANEL OF INQUIRY, first meeting, Friday 18 August, 2 p.m. (Extracts.)

      The note from the Secretary-General was read.

      A MEMBER:\
      ………………………………………………………………\
      ………………………………………………………………

      A MEMBER:\
      ………………………………………………………………\
      ………………………………………………………………

      A MEMBER:\
      ………………………………………………………………\
      ………………………………………………………………

      The panel later visited the typing pool, where it read this record. There was a short pause.
      A member asked when it had been typed.

      *Typed Thursday 17 August, 9.15 a.m. Check against delivery.*
    secret: Fill the blanks with the three things that you wrote down, before you hand it over.
  - id: speech
    title: Closing address
    style: transcript
    found_in: pool
    text: |
      *For broadcast to all member states, Friday, 8.10 p.m.*

      THE SECRETARY-GENERAL: Friends, wherever you are listening, I wonder if you would say this with
      me. It has been so tiring, finding the words.

      LISTENERS: It has been so tiring.

      THE SECRETARY-GENERAL: And they were never, so to speak, the right ones.

      LISTENERS: Never the right ones.

      ALL: There. That is better. Leave the set switched on.

      *The record continues. Speakers are not distinguished after this point.*
  - id: notes
    title: Bench notes
    style: diary
    found_in: control
    text: |
      **9 July.** Loop for I., Rm 412. Heads on backwards, idiot. But she SPOKE.

      **20 July.** Gap 1 inch, leads her by a second. Gap 1 foot, by an hour. Leads what?

      **6 Aug.** Read her the lottery as it was drawn. It lost its place. While it was lost the clamp
      slid like butter, and she looked at me. Other times I can’t shift it with a wrench.

      **9 Aug.** It would like more people to talk to.

      **17 Aug.** The boy came off all at once, that’s why. NEVER CUT. Walk the heads together and
      it would hand them all back, I think. Not her. Nothing to hand her back to.
