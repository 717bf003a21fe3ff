title: Not in Service
game: midsummer
authors: [Dreadpress contributors]
warnings: [body horror, stalking, loss of identity, memory loss, poverty]
pitch: >-
  Three night workers are on the last bus home when it follows a diversion sign into a wood that
  the city does not have. They have been awake for twenty hours. Everything here wants them to sit
  down and rest.

crossing: |
  You catch the N46 at ten past three, from the stop between the hospital and the cold store. There
  are always the same three of you. You have nodded to each other for two years, and you do not know
  each other’s names.

  Tonight the ring road is coned off. The driver follows one yellow arrow, then another, then one
  that is nailed to a tree. Branches drag along the roof. The window is warm against your head, and
  for about a minute all three of you are asleep.

  When you wake, the engine is off and the doors are open. The driver’s jacket is in the cab, still
  sitting up, full of cow parsley. Outside is the most beautiful evening that you have ever seen.
  You had forgotten about evenings. You step down to look.

questions:
  - What do you do all night, and who would notice first if it were not done?
  - What have you privately been calling the other two?
  - Who is asleep at home, and when were you last both awake in the same room?
  - One of you once saw another crying on this bus, and looked out of the window. Which, and which?
  - What must you do at eight this morning, without fail?

acts:
  - name: Please alight here
    leads: all
    description: >-
      Each of you tells the worst hour of tonight’s shift, and then which ache stops when your feet
      touch the grass. Introduce yourselves at last. Turn out your bags and see what you have. Then
      each name one thing about this lane that is copied from your usual route, and copied badly.
    ends: One of you looks back, and the bus has put down roots.
  - name: The route on foot
    leads: environment
    description: >-
      You know the order of the stops by heart, and they are all here, miles apart and gone to seed.
      Walk the route. Play two or three stops, with something at each that takes work to get past.
      Say often how your legs feel. Getting past is a <see risk>. Anyone who shuts their eyes makes
      an <see attunement-roll>.
    ends: You find a timetable with one departure left on it, and hear a diesel engine far away.
  - name: Your statutory break
    leads: temptations
    description: >-
      The road is up, and you must wait. There is tea, and a chair, and somebody who has noticed how
      hard you work. Give each escapee a scene alone with an offer. Then bring them together, and
      find out who has been carrying whom. Whoever accepts anything makes an <see attunement-roll>.
    ends: One of you has accepted something, and the other two have found out.
  - name: Tickets, please
    leads: monsters
    description: >-
      The terminus is at the bottom of the hill, with a bus standing in it, lit like an aquarium.
      None of you paid to come this far. Begin with a sound, a long way back, and bring it closer
      each time that anybody stops to talk. Each attempt to run, hide or outwit it is a <see risk>,
      and two that do not fail bring you to the stand.
    ends: Everyone who can still run has reached the stand, and one of you has put out a hand.
  - name: The first bus
    leads: all
    description: >-
      The doors fold open, and the Monsters’ player reads out the mirror from their sheet.
      Board one at a time, while the other two say what they see in the glass.
      For your epilogue, tell us about eight o’clock, or about the next time that the N46 is full
      and there is one seat on which nobody will sit.
    ends: The bell has rung, and the bus has pulled away with whoever is on it.

aspects:
  - name: The Diversion
    aspect: environment
    description: >-
      You have watched the city through a gap in a fence, and made your own out of what you had.
      Your lamp posts are lilies. Your zebra crossing has a pulse. You are proud of it, and you have
      never seen people so badly in need of a lie-down.
    wants: To be the place where they finally stop.
    moves:
      - Put up another yellow arrow, pointing somewhere softer.
      - Grow a piece of one escapee’s workplace, with the job half done and an alarm going.
      - Let someone blink, and tell them how much moss is on their shoes when they look again.
      - Show a bedroom window through the trees, with the real dawn starting on its curtains.
  - name: Better Terms
    aspect: temptations
    description: >-
      You are the first good employer that they have ever met. You know what they are paid and what
      it costs them, and your indignation is sincere. Every position that you offer is permanent.
    wants: One of them to sign, and to recommend a friend.
    moves:
      - Thank someone, accurately, for a thing that they did at work when nobody was looking.
      - Work out aloud how many waking hours they spent last year with the person they love.
      - Offer to send their wages home for ever, provided that they do not go with them.
      - Mention that there is only one vacancy, and that one of the others has asked about it.
  - name: Revenue Protection
    aspect: monsters
    description: >-
      You are never angry. A journey has been made and it has not been paid for. Speak only in the
      phrases of public announcements, and apologise for any inconvenience.
    wants: The full fare, from each of them.
    moves:
      - Click a ticket punch, once, somewhere behind the last person in the line.
      - Leave a fox on the path, alive and puzzled, with a neat round hole through it.
      - Announce an escapee’s name and present position from a speaker in a foxglove.
      - Punch out one small memory of home, and let them feel the edges.

locations:
  - name: Infirmary Gates
    description: >-
      The first stop. Iron bedsteads have become willow, and stand in wards beside a stream. In each
      lies a fallen tree, tucked in. They all have call bells, and the way out stays shut while any
      bell is ringing.
    secret: They need nothing. A tree that is told goodnight by someone who means it stops ringing.
  - name: Cold Store
    description: >-
      Aisles of glacier, racked to the sky, where the other three seasons are kept on pallets. It is
      the only short cut, and the cold is wonderfully like getting sleepy. The driver’s footprints
      go in as shoes and come out as hooves.
    secret: >-
      Next Saturday is on a low shelf, wrapped in dock leaves. Anyone who peeks sees their own
      kitchen, and whether they are in it.
    warnings: [cold]
  - name: The Mess Room
    description: >-
      A hollow oak beside the roadworks, with an urn, a toaster and three armchairs. The clock says
      that there are fifteen minutes of the break left, and always will. On the shelf are hundreds
      of mugs. Yours is there, with the chip.
    secret: The armchairs are the last three passengers. They are very happy, and will say so.
  - name: The Terminus
    description: >-
      A turning circle of white chalk, beyond half a mile of open meadow. Six ruined shelters are
      the only cover. The display over the stand says DUE, and will go on saying it until somebody
      runs.

npcs:
  - name: Dot Comfrey
    description: >-
      She keeps the urn, and has a hedgehog’s hands. She calls everyone “my lamb” and knows how they
      take it. She wants to see them with their shoes off.
    secret: >-
      Each cup washes out one reason to get up. Ask the drinker which. She must give plain water to
      anyone who asks three times, and will look wounded.
  - name: Mr Sinecure
    description: >-
      A heron in a lanyard, recruiting for the Court. He needs a Keeper of the Afternoon, a Listener
      to Rain and someone to warm a cat. He wants three signatures, and gets a bonus for the first.
    secret: >-
      His contracts are honest. The only catch is under Uniform, which is a description of a body.
  - name: Len, who was driving
    description: >-
      A fallow buck with reading glasses on a cord. He saw the arrow on the tree for what it was,
      and he had done thirty-one years of nights. He wants to be told that it is all right.
    secret: >-
      He forgot that he had passengers. If they forgive him, or make him properly ashamed, he gives
      them his staff pass and a warning: ask the Monsters’ player for the Inspector’s rule. The
      Inspector lets one person by on the pass, with no roll.

monsters:
  - name: The Inspector
    description: >-
      Nine feet of blue serge, stooped from a life on lower decks. Under the cap is a wasps’ nest
      made of tickets. Its right hand is a punch, and the holes go through coat, flesh and
      recollection without a drop of blood. You can see the meadow through those whom it has met.
    rule: It must examine anything that is held out to it, and it reads every word.
    escape:
      - Hand over something long, such as a tenancy agreement, and run while it reads.
      - Give it a letter or message from home. It keeps that, and you forget what it said.
      - Dispute the fare. It must fetch a form, and will come back knowing your address.
    warnings: [insects]
  - name: The Replacement Service
    description: >-
      It has two lit decks, a number on its brow, and a great many soft feet behind the painted
      wheels. It sighs and kneels at the kerb. The seats are warm and slightly wet, and the shapes
      at the windows are what it could not digest. It is always the first to arrive.
    rule: It can open its mouth only at a stop, and only for someone who is waiting.
    escape:
      - Keep busy. Nobody who is working counts as waiting.
      - Uproot the stop and carry it somewhere else.
      - From inside, ring the bell. It is a tonsil.

mirror: |
  The gateway is the real N46, and the mirror is its black windscreen. Each escapee sees themselves
  in it under the strip lights, with every change plain, and looking better rested than they have
  in years.

  The relief driver does not turn her head. She asks for a pass, looks at the photograph, and says,
  **“Is this you?”** Answer by naming one change that you will carry home, and one thing in that
  tired face that you still want. Then make a <see risk> to board, with a light die and a dark one.
  A friend may help by vouching for you, with something that they noticed in two years of saying
  nothing.

  On a complication you get home, but never again sleep while it is dark. On a failure the doors
  close, unless someone already aboard puts an arm between them and makes an Attunement roll. The
  Claimed stay at the stand, and may say what they do as the bus goes by.

mutations: mutations

private_sheets:
  - name: The Environment
    show: [midsummer/environment, character-sheet]
    show_with_secrets: [The Diversion, Infirmary Gates, Cold Store, handouts]
  - name: The Temptations
    show: [midsummer/temptations, character-sheet]
    show_with_secrets: [Better Terms, The Mess Room, npcs]
  - name: The Monsters
    show: [midsummer/monsters, character-sheet]
    show_with_secrets: [Revenue Protection, The Terminus, monsters, mirror]

handouts:
  - id: notice-tied-to-a-bus-stop
    title: "Service N46: temporary diversion"
    style: notice
    text: |
      Owing to midsummer, this stop is not being served.

      Buses will run by way of Infirmary Gates, Cold Store, the Long Grass, the Longer Grass and
      Under the Hill. Please allow an extra hundred years for your journey.

      Passengers must keep their tickets, names and original shapes ready for inspection.

      One bus will leave the terminus at sunrise. There are no plans for another.

      *You look worn out. Have you thought of sitting down?*
    secret: This is the timetable that ends the second act. It is tied to a bus stop. Hand it over then.
