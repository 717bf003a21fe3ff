title: Let Them Lie
game: orrorsh
authors: [Dreadpress contributors]
warnings: [death, discrimination, fire, mental illness, poverty, violence]
players: 2-4
pitch: >-
  In Harrowclough, thirty-one mill hands have gone to bed and not got up. They are warm, they are
  smiling, and they are starving. The town has chosen someone to blame, and will see to him on
  Friday.

briefing: >-
  A parcel reaches you on Wednesday from Dr Perpetua Okoro, medical officer at Harrowclough. It
  holds your railway tickets, a page of case notes, and an alarm clock packed solid with grey fluff.
  Her card says: “I have run out of natural causes. Come to Zion Chapel, and sleep on the train. I
  cannot recommend doing so here.”

horror: the-knocker-up

history: >-
  A *knocker-up* wakes mill hands for work, by tapping at their windows with a pole. Seven years ago
  Nan Oddie woke twenty-three people in good time for a boiler explosion. One was her husband, Ned.
  She stole his body, put it to bed in Tenter Row, and froze on the step that winter. Now Thrale’s
  Mill has lit a new boiler, and she has come back as Mrs Garland to keep everyone safely in bed.
  She takes one or two each night. Nobody knows her, for they only ever saw her from upstairs, in
  the dark. The hunters arrive on Wednesday evening. On Friday night a mob will burn her successor’s
  pole, which they need. Before the mill reaches full steam on Saturday, she will put the whole town
  under.

characters:
  - id: bright
    name: Hester Bright
    audience: players
    description: >-
      A factory inspector, dismissed for being right in print. You still carry the whistle, and
      people still open doors when they see the notebook.
    attributes: Perception 12, Charisma 10, Dexterity 9, Strength 9
    skills: Searching 3, Ledgers 3, Machinery 3, Browbeating 3, Running 1
    true_nature: A <see storm-knight>.
    true_form: A child of ten, with a bobbin-scarred thumb and a man’s boots.
    dread: Being laughed at by the people you came to help.
    true_persona: A wheedler, who will sign anything.
    mind: 11
    spirit: 9
    resistance: 5
    true_fear: 9
    persistence: 21
    fear: 6
    truth: 0
    possibilities: 10
    adds: 16
    occult: 1
    willpower: 2
  - id: adeyemi
    name: Pastor Adeyemi
    audience: players
    description: >-
      You came north to convert the mill towns, and found that something had got there first. You
      have a voice for the open air, and sleep badly.
    attributes: Perception 9, Charisma 12, Dexterity 8, Strength 10
    skills: Preaching 4, Nursing 3, Singing 3, Boxing 2
    true_nature: A <see storm-knight>.
    true_form: A lighthouse keeper, climbing stairs with an empty oil can.
    dread: That you would be relieved if nobody needed you.
    true_persona: A cool gambler, who counts the exits.
    mind: 9
    spirit: 12
    resistance: 6
    true_fear: 11
    persistence: 23
    fear: 6
    truth: 1
    possibilities: 10
    adds: 16
    occult: 1
    faith: 3
  - id: fenn
    name: Madame Fenn
    audience: players
    description: >-
      For twenty years you were a fraudulent medium. Then one evening somebody answered. You are
      working through your old clients, paying them back.
    attributes: Perception 11, Charisma 11, Dexterity 10, Strength 7
    skills: Lying 4, Reading people 3, Sleight of hand 3, Searching 1
    true_nature: A <see storm-knight>.
    true_form: A crowded waiting room, with one chair kept free.
    dread: A quiet room, with only yourself in it.
    true_persona: Blunt, brave and very rude.
    mind: 11
    spirit: 10
    resistance: 6
    true_fear: 11
    persistence: 18
    fear: 6
    truth: 1
    possibilities: 10
    adds: 16
    occult: 4
    focus: 1
  - id: tuck
    name: Corporal Tuck
    audience: players
    description: >-
      Your whole picket was found asleep at its post, and shot for it. You were the one who had
      deserted that night. You have not sat in a soft chair since.
    attributes: Perception 10, Charisma 8, Dexterity 11, Strength 12
    skills: Brawling 4, Running 3, Keeping watch 3, Climbing 3
    true_nature: A <see storm-knight>.
    true_form: Twelve men in one greatcoat, all but one with their eyes shut.
    dread: Being thanked by someone who does not know.
    true_persona: A fussing mother hen, in tears.
    mind: 9
    spirit: 10
    resistance: 6
    true_fear: 7
    persistence: 22
    fear: 6
    truth: 0
    possibilities: 10
    adds: 16
    willpower: 3

npcs:
  - id: okoro
    name: Dr Perpetua Okoro
    description: >-
      Fifty, exact, and living on coffee beans. She takes your pulse while shaking hands. “Tell me
      what you saw. I shall do the concluding.”
    secret: She tried strychnine on the first sleeper, and he died. She certified exhaustion.
    stats: {Spirit: 10}
  - id: garland
    name: Mrs Garland
    description: >-
      The volunteer night nurse. She notices who is tired, and means it kindly. “You look done in,
      love. It’ll all still be here tomorrow.”
    secret: >-
      She is the horror. Attacked, she uses Five More Minutes and is gone. Killed, she is back by
      dusk as Mrs Garland’s sister.
    stats: {Difficulty of any test against her: 13}
  - id: wilk
    name: Tomasz Wilk
    description: >-
      The present knocker-up, a clockmaker with a bad hip, eight years in the town and still “the
      foreigner”. “I knock, they do not come. So I must have knocked wrong?”
    secret: He took his pole from beside a frozen woman, and told nobody that she was there.
    stats: {Spirit: 11}
  - id: qureshi
    name: Sam Qureshi
    description: >-
      A spinner whom the others follow. His wife Ellen has slept for eighteen days, and he plaits
      her hair each morning. “Give me something else to do, then.”
    secret: He is alive because he heard the knock that day and turned over.
    stats: {Spirit: 12, Fighting: 11}
  - id: thrale
    name: Miss Augusta Thrale
    description: The mill’s owner. She pays for the ward, and fines the sleepers for absence.
    secret: She ordered the old boiler’s safety valve wired down.
    stats: {Spirit: 13}
  - id: lemuel
    name: Lemuel Sugden
    description: >-
      The old boiler’s engineman, who was blown into the mill pond. He lives in the workhouse, and
      believes that it is still three minutes past six. “There’s time yet, if we’re quick.”
    secret: He wired the valve down himself, and would like to be asked.
    stats: {Spirit: 8}
  - id: crowd
    name: The crowd
    description: Two hundred neighbours, grey with wakefulness, who will be ashamed on Sunday.
    stats: {Fighting: 15}

temptations:
  - name: Spoil a dream
    description: >-
      Whisper something foul to a sleeper, and watch the smile go. It teaches you nothing after the
      first time.
    rating: 1
  - name: Own the doctor
    description: >-
      Her drug book shows the strychnine. She would help you anyway, but it is pleasant to see so
      proud a woman beg.
    rating: 2
  - id: wipe
    name: Wipe a slate
    description: >-
      Rub the hour from a protected door, to learn where the horror will call. An old couple live
      there. You could have used your own door.
    rating: 3
  - name: Give them Wilk
    description: Tell the crowd that he did it. They will hand you the pole, and cheer.
    rating: 5

clocks:
  - id: week
    name: Until full steam
    description: Each of the first four steps has time for one scene. One or two more fall asleep every night.
    steps:
      - Wednesday night. Wilk’s round, or sitting up.
      - Thursday. The mill, the workhouse or the burial ground. Someone breaks Wilk’s window.
      - Thursday night. The round or sitting up, whichever they missed. Few dare go to bed.
      - Friday. Another of Thursday’s three. Men are carrying Wilk’s furniture to the market place.
      - Friday night. The bonfire at ten, and then Tenter Row until five.

scenes:
  - id: ward
    name: The chapel ward
    start: true
    cast: [okoro, garland]
    read_aloud: >-
      The pews have been pushed together to make beds, each with a name on a slate. Thirty-one
      people breathe in, and after a long time they all breathe out. A small woman in slippers puts
      a finger to her lips, and takes your wet coats.
    description: >-
      Wednesday evening. Okoro gives Ellen Qureshi until Sunday. She has five suggestions, and there
      is <see week as time for four>: walk the round with Wilk, sit up a night here, ask at the mill
      why only its hands are taken, hear the madman who foretold all this, or learn why the sexton
      has given notice. Let Mrs Garland be the most restful person that they have ever met.


      End every scene that gave clues with <see discover-truth> and a <see persistence-check>, and
      then offer what they can buy. The town holds 42 Truth. The six things cost 24, and they should
      bring at least 6 to <see knock>. Call for a <see resistance-check> each morning, and offer
      whoever fails one of the <see temptations>. Each night brings a Persistence check.
    leads_to: [round, office, vigil, workhouse, grave]
  - id: round
    name: The morning round
    cast: [wilk]
    read_aloud: >-
      Half past four, and raining. Wilk lifts twelve feet of ash pole and taps a window, three and
      then two. A candle is lit. At the next house he taps, waits, taps again, and takes off his
      cap. Across that upstairs pane run five long smears.
    description: >-
      The new sleeper is Dolly Marsh, a carder, aged forty. Her mother comes out and spits on Wilk.
      He finishes the round, because people have paid. He lends the pole only to someone who
      promises to stand by him on Friday, or passes a <see test> of Charisma against his Spirit.
      Others may only hold it.


      Once they see what the chalk does, one guarded door stands out as perfect bait. Call for a
      <see resistance-check>, and offer whoever fails <see wipe>.
    leads_to: [office, workhouse, grave, bonfire]
  - id: office
    name: Thrale’s counting house
    cast: [thrale]
    read_aloud: >-
      The floor trembles. Beyond the glass, men are polishing a boiler as long as a chapel. Miss
      Thrale turns over a sandglass. “It goes to full steam at six on Saturday, with whoever is
      awake. You have three minutes.”
    description: >-
      She opens her books to anyone who talks of lost production, or who asks about the twist of
      scorched wire in her pen tray. To bully her is a <see test> of Charisma against her Spirit,
      and on a failure her clerk brings the books to the back door, for a sovereign. Nothing will
      make her delay the boiler. Every sleeper, the books show, had been moved to the rooms above
      it.
    leads_to: [round, vigil, bonfire]
  - id: vigil
    name: Sitting up
    cast: [garland, okoro, qureshi]
    read_aloud: >-
      It is ten past three, and Mrs Garland has gone to fill the kettle. You notice that you cannot
      hear the rain. Then you cannot hear yourself. Outside the gallery window, twenty feet above
      the street, a hand is smoothing the glass as if it were a pillow.
    description: >-
      The horror has come for Okoro, who is dozing in the gallery. The first sight of her counts as
      <see meet-horror as meeting a horror>: Fear and True Fear +5, and a <see persistence-check>.
      She uses Hush, then Lie-In, which leaves her 5 Available Evil.


      The silence stops at the chapel door. A hunter who gets outside in time, with a <see test> of
      Dexterity, can make a noise and save the doctor. Otherwise Okoro sleeps, and Qureshi has all
      the proof that he wants. If pursued, the horror uses Five More Minutes, and Mrs Garland comes
      in with the tea.
    leads_to: [office, workhouse, grave, bonfire]
  - id: workhouse
    name: The men’s side
    cast: [lemuel]
    read_aloud: >-
      He has the bed nearest the stove, and has hung it all round with spoons. He has drawn a clock
      on the wall, and he checks it before he looks at you. “You’re in good time,” he says. “That’s
      what did for the others.”
    description: >-
      This is the workhouse. Lemuel talks freely to anyone who agrees about the time. To make him
      attend otherwise is a <see test> of Charisma against his Spirit, and on a failure he screams
      like a steam whistle until everyone has made a <see persistence-check>. Rubbing out his clock
      would be quicker. That calls for a <see resistance-check>, and is a <see wicked-act> rated 3.
    leads_to: [round, vigil, bonfire]
  - id: grave
    name: Zion burial ground
    read_aloud: >-
      Twenty-three stones stand in a row, all with the same date. Twenty-two of the graves have been
      covered with quilts, tucked well in at the sides. The last is bare, and has sunk.
    description: >-
      The sexton has left his spade. The bare grave is Ned Oddie’s, and opening it is a <see test>
      of Strength. On a failure they still get there, but after dark, and a long arm is
      straightening the quilts behind them. If they have not seen her before, that counts as
      <see meet-horror as meeting a horror>: Fear and True Fear +5, and a <see persistence-check>.
      She only puts a finger to where her lips would be.
    leads_to: [round, vigil, bonfire]
  - id: bonfire
    name: Friday’s bonfire
    cast: [qureshi, wilk, crowd]
    read_aloud: >-
      Two hundred people fill the market place, and not one has dared to sleep since Wednesday. They
      have stacked up Wilk’s bed, his bench and all his clocks. Some are still going. Qureshi has
      the pole across his knee. “You’re the experts,” he says. “Is it him?”
    description: >-
      This happens at ten on Friday night, wherever the hunters are. Call for a <see
      resistance-check> before anyone answers. Qureshi stands down if they have paid for <see who>,
      or give him real work: chalking every door in town, or bringing the crowd to Tenter Row with
      pans. Mere pleading is a <see test> of Charisma against his Spirit. Unless he stands down, the
      pole is burned, and Wilk goes in the canal. To get him away, pass a <see test> of Strength
      against the crowd’s Fighting. On a failure the hunter takes a wound, and Wilk is fished out
      half drowned.


      The pole’s brass tip can be raked out and fixed to another, for 1 Truth from whoever does it.
      If they go to bed thinking the matter closed, or cannot pay for <see where>, run <see quiet>.
    leads_to: [house, quiet]
  - id: house
    name: Nine Tenter Row
    needs: [where]
    read_aloud: >-
      Every house in the row is roofless but one. Inside, the stairs have been wrapped in blankets.
      A pair of clogs stands warming by a dead fire, and from overhead comes no sound at all, so
      carefully that you find yourselves on tiptoe.
    description: >-
      She is here from noon until dusk, folded on the landing, and is away all night. A visit by day
      uses <see week as a step of their time>, and passing her takes a <see test> of Dexterity. On a
      failure she uses Five More Minutes, and they find themselves in the street.


      Fluff lies knee deep. Anyone who lies or falls in it hears the person they miss most say,
      “Stop here a bit.” If they move or burn Ned, she gathers up what is left and tucks it in
      again. If they miss Ned’s slate, they can chalk the door itself. First let them pay for
      whatever they still lack. If they cannot, run <see quiet>.
    leads_to: [knock, quiet]
  - id: knock
    name: Five o’clock
    needs: [death, how]
    cast: [garland]
    read_aloud: >-
      She comes up the row with her slippers in her hand, and sees the chalk. “Who wrote that?” she
      whispers. Her arms begin to let themselves down. Then, in a voice that shakes soot from the
      chimneys: “WHO WROTE THAT?”
    description: >-
      She feels the chalk wherever she is, and comes. If they have not seen her before, it counts as
      <see meet-horror as meeting a horror>.


      **Her Power is 4.** She tries Five More Minutes (cost 2) to run past the hour, and then Lie-In
      (cost 2), stroking the window in which a hunter is reflected. Each takes 3 in Truth and Power
      to <see block-power as block>, and only a hunter who has been wicked has any Power. If they
      have paid for <see weak>, a clang blocks one, and stepping inside the chalked door the other.
      Unblocked, the first costs the hunters 2 Truth in lost time, and the second puts that hunter
      to sleep.


      **Offer the penny and the pole,** and <see return-fear as return her fear>. With 5 Truth from
      the leader there is no roll. With less, she rolls a Bonus + 5 against the leader’s target.
      Then comes her last trick: they wake in bed on Sunday, having won, and no bells ring. Anyone
      who asks about the bells, or passes a <see test> of Perception, can shout them all awake. If
      none does, she starts with a tally of 2.


      **Run the <see confrontation>** as a struggle to close her fingers on the pole. She adds her
      Fear of 6 until she wins a round, and nothing after that. She has 2 Possibilities, each good
      for an extra d20. The first to a tally of 4 wins. If she does, or escapes, run <see quiet>.
    confrontation: true
    leads_to: [morning, quiet]
  - id: morning
    name: Knocking up
    ending: true
    read_aloud: >-
      The pole goes up, and finds the pane without her looking. Three taps, and then two. “Ned
      Oddie, it’s gone five.”
    description: >-
      Let the table sit in silence for ten seconds. “No,” she says. “Well.” The rain takes her
      apart, and in the chapel everyone asks at once what time it is. She is <see destroy-horror as
      destroyed>: Persistence and Fear −5, Truth −3. The new boiler goes to full steam at six, and
      someone ought to look at its valve.
  - id: quiet
    name: A quiet town
    ending: true
    read_aloud: >-
      At six the mill whistle puts out a long white plume, and makes no sound. Nobody comes down the
      hill. On every street the curtains stay drawn, and something like snow is settling on the
      sills.
    description: >-
      Four thousand people are asleep, in every house that was not chalked. She has left the hunters
      awake, since she does not care for them. Each makes a <see persistence-check>. They have three
      weeks in which to try again, though Ellen Qureshi has one day. At the next station down the
      line, a kind widow is asking about lodgings.

clues:
  - id: murmur
    name: What the sleepers say
    description: >-
      Shaken, each murmurs, “Five more minutes,” and whoever is shaking them loses exactly that.
      Each slept beside a window, and was taken in the dark.
    size: small
    truth: 2
    found_in: [ward]
    reveals: [what]
  - id: muffled
    name: The muffled chapel
    description: >-
      The bell, the pails and even the spoons are sewn into felt. The stitches are tiny and frantic.
      Something here is afraid of a clang.
    size: small
    truth: 2
    found_in: [ward]
    reveals: [weak]
  - id: slates
    name: The missing slates
    description: >-
      Customers chalk their hour on a slate by the door. Every stricken house had given its slate to
      the ward appeal. “Hour, penny, pole,” says Wilk. “With those three, a knocker must knock.”
    size: medium
    truth: 3
    found_in: [round]
    reveals: [weak, how]
  - id: pole
    name: The pole pulls
    description: >-
      It is branded N.O., and tipped with brass. Held loosely, it leans towards one bedroom window
      in Tenter Row. Wilk admits where he found it.
    size: medium
    truth: 3
    found_in: [round, bonfire]
    reveals: [where]
  - id: inquest
    name: The widow’s deposition
    description: >-
      Nan Oddie would not identify her husband. “He’d get up if I knocked.” The coroner, meaning
      well, invited her to try. It took four men to get her out from under the table.
    size: medium
    truth: 3
    found_in: [office]
    reveals: [death]
  - id: rent
    name: Rent for a ruin
    description: >-
      Someone still pays for 9 Tenter Row, in very cold pennies. The mark in the rent book matches
      Mrs Garland’s on the ward rota.
    size: small
    truth: 2
    found_in: [office]
    roll: A <see test> of Perception, over the ledgers.
    reveals: [where, who]
  - id: hand
    name: The hand at work
    description: >-
      It needs the dark, and must stroke the pane from top to bottom. The silence comes with the
      fluff, and ends where the fluff does.
    size: medium
    truth: 3
    found_in: [vigil]
    reveals: [what]
  - id: clang
    name: A kicked bucket
    description: >-
      At any clang from the street the thing locks rigid, all its elbows showing, and turns its head
      in terror towards the mill.
    size: small
    truth: 2
    found_in: [vigil]
    reveals: [weak]
  - id: bonnet
    name: A bonnet from above
    description: >-
      Qureshi looks down from the gallery as Mrs Garland passes, and goes grey. He knows the top of
      that bonnet. He saw it every morning from the age of twelve.
    size: medium
    truth: 3
    found_in: [vigil]
    roll: A <see test> of Perception, to see his face change.
    reveals: [who]
  - id: spoons
    name: What Lemuel sees
    description: >-
      “She comes to my window, and I rattle, and she sticks. She’s not cruel. She’s done every house
      in the town but one, and she daren’t do that one. You try it, when you know they won’t
      answer.”
    size: medium
    truth: 4
    found_in: [workhouse]
    reveals: [weak, death]
  - id: coffin
    name: An empty coffin
    description: >-
      It was opened from above, with fingers. Pinned inside the lid is a note: “Gone home to bed. Do
      not knock. N. Oddie, No. 9.”
    size: medium
    truth: 3
    found_in: [grave]
    reveals: [where]
  - id: confession
    name: Why Qureshi lived
    description: >-
      “She knocked me, and I turned over. Nan never missed a house. Penny paid and hour chalked,
      she’d have woken the devil. She did it the day they buried her mother.”
    size: medium
    truth: 3
    found_in: [bonfire]
    reveals: [how]
  - id: ned
    name: The man in bed
    description: >-
      Seven years dead, in a clean nightshirt, with wool in his ears. The window is padded with
      three mattresses. In the wedding photograph, the bride is Mrs Garland.
    size: large
    truth: 7
    found_in: [house]
    reveals: [death, who]
  - id: own-slate
    name: Ned’s slate
    description: >-
      It is under the hearthstone, scrubbed as thin as a biscuit. The figure 5 still shows. Its nail
      is by the front door.
    size: small
    truth: 2
    found_in: [house]
    roll: A <see test> of Perception, in the kitchen.
    reveals: [how]

revelations:
  - id: who
    name: The nurse is Nan
    description: Mrs Garland is Nan Oddie, who woke the dead of Thrale’s Mill for their last shift.
    learns: identity
    cost: 4
  - id: what
    name: Sleep, silence, lost minutes
    description: She can steal sound and time at any hour, but gives the long sleep only by night.
    learns: powers
    cost: 3
  - id: weak
    name: Noise and chalk
    description: A clang holds her still, and a chalked hour keeps a house safe.
    learns: weaknesses
    cost: 3
  - id: where
    name: She keeps house still
    description: She goes home every day to 9 Tenter Row.
    learns: lair
    cost: 4
    leads_to: [house]
  - id: death
    name: She must knock for Ned
    description: She will end when she calls her husband and he does not get up.
    learns: true-death
    cost: 5
  - id: how
    name: Hour, penny and pole
    description: Given all three at the proper time, she cannot refuse a customer.
    learns: method
    cost: 5

handouts:
  - id: notes
    title: Dr Okoro’s case notes
    style: report
    audience: players
    found_in: [ward]
    secret: It came in the parcel, and Okoro goes over it at Ellen’s bedside.
    text: |
      **Case 2.** Ellen Qureshi, 34, weaver. Eighteenth day.

      Pulse 40. Has lost two stone. No response to salts, ice or her husband. Takes a little broth
      from a feather. Grey fluff in both ears, removed daily.

      Her colour is bad and her expression is one of perfect content. He says that he has never
      seen her look rested before, and asked me whether we are sure.
  - id: cutting
    title: Calamity at Thrale’s
    style: clipping
    found_in: [office]
    text: |
      **Twenty-three dead.**

      The boiler gave way at four minutes past six, the gates having been locked upon the hour as
      usual. Nine latecomers, shut out in the lane, were unhurt. We understand that their fines
      will be remitted.

      The last to be brought out was <redact Edward Oddie, stoker, of Tenter Row>. The jury found
      that no person was to blame.
    secret: >-
      The name has been rubbed away by a thumb. The clerk can supply it from the inquest papers,
      which hold <see inquest>.
  - id: appeal
    title: The Ward Appeal
    style: notice
    found_in: [round]
    text: |
      **SLATES WANTED**

      to mark the beds at Zion Chapel. Any door slate will do.

      Mrs Garland will call for yours, and will wash it herself.

      *You have all been getting up too early.*
    secret: It is pasted up at every corner. Dr Okoro never asked for slates.
