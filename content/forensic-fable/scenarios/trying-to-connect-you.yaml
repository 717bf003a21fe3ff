title: Trying to Connect You
game: forensic-fable
authors: [Dreadpress contributors]
warnings: [drowning, death, grief, death of a sibling, guns, violence, body horror, suffocation]
pitch: >-
  At midnight the town gets its automatic telephone exchange. At seven they tested one of the new
  lines, and the man who answered it drowned.

briefing: >-
  Culverhithe, Saturday 29 January 1955, eight in the evening, snowing. At midnight the old
  switchboard closes and every telephone in town goes over to the dial. An hour ago Alf Dunnock, a
  porter, took a test call in the Infirmary’s new basement wing. He was found drowned beside the
  telephone. The police say that a pipe burst. Matron Oyelaran has sent for you. “There is no pipe.
  There are five more of those instruments, one to a ward, and I have ninety patients. You have four
  hours.”

characters:
  - name: Hamid Saleh
    description: >-
      A Yemeni ship’s fireman who came ashore and bought a cab. He drove blankets all night in the
      flood of 1953. His wife is in Ward Three with a broken hip.
    skill: 3
    stamina: 10
    now: Taxi driver
    then: Ship’s fireman
    pastime: Dominoes
    marks: [now, now, then]
    carries: An Austin with snow chains, a crowbar, a bag of oranges.
  - name: Peggy Dunnock
    description: >-
      Alf’s daughter. He swapped shifts tonight so that they could have Sunday dinner together. She
      will feel it when she stops, so she is not stopping.
    skill: 4
    stamina: 7
    now: Reporter
    then: Naval signaller
    pastime: Amateur dramatics
    marks: [now, now, then, pastime]
    carries: A press card, a flash camera, her father’s watch.
  - name: Desmond Chin
    description: >-
      He came from Kingston to mend bombers and stayed to mend wirelesses. He wired the new wing as
      a favour, and signed to say that it was safe.
    skill: 5
    stamina: 6
    now: Radio repairer
    then: RAF electrician
    pastime: Sea angling
    marks: [now, now, then, then, pastime]
    carries: Wire cutters, a test handset, rubber boots.

truth: >-
  On the night of the 1953 flood, all six Bank Cottages rang the exchange to ask whether they should
  leave. Alderman Pellew had ordered the operator, Enid Farrugia, to give no warning until his
  lorries had cleared the only road. She said, “Hold the line, please.” Thirteen people held, among
  them her sister. Enid has never pulled out the plugs. Every night she tells them to hold, and each
  <see the-held-call as held call> keeps its sea. At midnight their numbers, 401 to 406, pass to the
  Infirmary. A call ends safely only when the caller is named, is told the truth at the old board,
  and hangs up.

clocks:
  - name: Until midnight
    steps:
      - Eight. The snow closes the road out of town.
      - Nine. Every telephone that they pass gives one wet ring.
      - Ten. Mr Lovibond sets out to collect the night’s tickets, and meets them wherever they are.
      - Eleven. Shrimps are found in the ward sinks. The doors of the new wing begin to swell.
      - Midnight. The engineers change over, and six telephones ring.

npcs:
  - id: matron
    name: Matron Oyelaran
    description: >-
      Trained in Lagos and London, and never seen to run. “Tell me what to do, and spare me why.”
  - id: enid
    name: Enid Farrugia
    stats: {Skill: 3, Stamina: 4, Damage: 1}
    description: >-
      The night operator, with the most soothing voice in the county. She has not taken a
      night off in two years. “I’m sorry to keep you.”
    secret: She thinks that midnight will simply silence them. Nobody has told her about the numbers.
  - id: pellew
    name: Alderman Pellew
    stats: {Skill: 4, Stamina: 6, Damage: 1}
    description: >-
      Chairman of the Harbour Board, who paid for the flood memorial himself. “One had minutes to
      decide.”
    secret: The lorries held his own bonded whisky. He has had the telephone taken out of his house.
  - id: tozer
    name: Wilf Tozer
    description: >-
      The Post Office engineer, hoarse and unshaven. “It’s four thousand lines on one lever. You
      can’t leave six out.”
    secret: He has cut those six wires nine times, and once saw what mends them.
  - id: agnes
    name: Agnes Rook
    description: >-
      Sam Rook’s widow, from Number Two, who was sitting up with a friend that night. She comes on
      Saturdays to scrub the step. “He’d never ring off on a lady.”
  - id: noor
    name: Mrs Noor Saleh
    description: >-
      In Ward Three with her leg in traction, and in charge of it. “Take the chest cases first. I am
      bolted to the ceiling.”
  - id: joyce
    name: Joyce Tapp
    description: >-
      The relief operator on the flood night, sacked for frightening a subscriber. She sells
      chestnuts now. “He asked me, so I said.”

foes: [the-held-call, the-linesman, mr-lovibond]

scenes:
  - id: ward
    name: The new wing
    start: true
    cast: [matron]
    read_aloud: >-
      The paint is new, and ruined to a height of seven feet. A crab is walking along the picture
      rail. On the wall hangs a cream telephone, dripping, with 401 typed on the dial.
    description: >-
      Tell the players that each scene after this takes an hour, that an ending takes no time, and
      that they may split up. A <see mettle> to hurry halves the hour; failure costs 1 Stamina.
      Listening at the receiver takes a <see grip>. Ripping it out does nothing: the wire grows back
      through the plaster. With the roads as they are, Matron can move fifteen of her ninety
      patients an hour. Keep count. She needs hands for that, and also suggests Tozer, at the new
      exchange, or Pellew, who knows about floods and is at a dinner.
    leads_to: [frame, dinner, stretchers]
  - id: stretchers
    name: Carrying beds
    cast: [matron, noor]
    read_aloud: >-
      The lift has stopped, with weed in its gates. That leaves thirty-two stairs. Along the ward,
      people in nightgowns are holding their spectacles and teeth, and being no trouble.
    description: >-
      Each investigator who spends an hour here makes a <see mettle>. A pass moves ten more
      patients; a failure moves five, and costs 1 Stamina. Ask whom they take and whom they walk
      past. Mrs Saleh cannot be moved without a surgeon, and her bed is under telephone 403. Anyone
      who answers when it rings hears two old ladies asking if the bus is coming, and takes a
      <see grip>.
    leads_to: [frame, dinner, midnight]
  - id: frame
    name: The new exchange
    cast: [tozer]
    read_aloud: >-
      Racks of switches run up into the dark, smelling of warm oil. Six pairs of wires have turned
      green. Somebody has put a bucket under them.
    description: >-
      Tozer cannot postpone. The order would have to come from London, and the trunk lines are down.
      If anyone cuts a wire or damages the lever, <see the-linesman> unfolds from the cable duct to
      put it right, and everyone takes a <see grip>. Beating it lets Tozer plead a fault and delay
      the change by an hour, once.
    leads_to: [dinner, midnight]
  - id: cottages
    name: Bank Cottages
    cast: [agnes]
    read_aloud: >-
      Six doorsteps stand in a row on the marsh, with no houses behind them. The telegraph poles are
      still up. From each a bright new wire slants down into the mud, and hums.
    description: >-
      Agnes is here with a lantern, and names her neighbours, which gives an advantage at the old
      board. Digging uncovers a receiver, held by a hand of mud that wears a wedding ring: a
      <see grip>. Digging also brings <see the-linesman> along the poles. Agnes will come with them
      if asked.
    leads_to: [dinner, brazier, midnight]
  - id: brazier
    name: The chestnut stall
    cast: [joyce]
    read_aloud: >-
      Across the road from the post office, a young woman keeps a brazier going for no customers.
      She is looking up at the one lit window.
    description: >-
      This is on the way back from the marsh, and takes only half an hour. Joyce still has her key
      to the operators’ stair. A <see mettle> persuades her to come too, and she can then take one
      call at the old board without a roll.
    leads_to: [lodgings, midnight]
  - id: dinner
    name: The Harbour Board dinner
    cast: [pellew]
    read_aloud: >-
      Sixty men are eating a cake in the shape of a telephone. At the top table, one has asked a
      waiter to put a napkin over the real one.
    description: >-
      Pellew blames the operator, warmly and with regret. <see mr-lovibond> sees them to the
      cloakroom and offers fifty pounds. Faced with the ticket or the lorry log, Pellew will come to
      the old board sooner than hear it read out. Otherwise he must be dragged, which takes an
      <see attack> against him, and another to get past Lovibond.
    leads_to: [cottages, lodgings, midnight]
  - id: lodgings
    name: Enid’s room
    read_aloud: >-
      The bed is made and the case is packed. Six Christmas cards stand on the mantelpiece, all
      written, none posted. The wallpaper beside the pillow has been picked into six neat holes.
    description: >-
      The landlady says that Miss Farrugia talks in her sleep, always the same four words. If it is
      ten or later, <see mr-lovibond> is already here, feeding papers into the grate. Snatching the
      ticket in time takes a <see mettle>; on a failure they read it as it burns, and have no proof.
    leads_to: [dinner, midnight]
  - id: board
    name: The old switchroom
    cast: [enid]
    needs: [holding]
    read_aloud: >-
      One woman sits at a board built for eight. Six lamps are lit, and the cords below them are
      thick with barnacles. “Trying to connect you,” she says, and then, without turning, “The
      public aren’t allowed up here.”
    description: >-
      The sight takes a <see grip>. Pulling a plug lets in <see the-held-call>, and the plug will
      not stay out. Enid yields if she is shown where the numbers are going, or if someone says that
      the order was wicked and she should never have been given it. “While they’re holding, they
      haven’t drowned. Do you see? It’s still twenty to one.”
    leads_to: [answer, midnight]
  - id: answer
    name: Six calls
    ending: true
    cast: [enid]
    needs: [release]
    read_aloud: >-
      She holds out a spare headset. Behind the hiss there is wind, a dog barking, and someone
      saying, “Hello? Miss? Only it’s coming under the door.”
    description: |
      Each caller asks, “Should we go?” Have a player answer aloud and take a <see grip>. Pass or
      fail, the truth clears the line. A lie brings <see the-held-call>. Agnes can take Sam’s call,
      and Pellew any one, without a roll.

      - **401, Mr Tranter,** wants to know whose fault it was.
      - **402, Sam Rook,** asks whether Agnes got home.
      - **403, the Misses Okell,** have their coats on already.
      - **404, Mrs Lindqvist,** has four at cards, and asks if it will hurt.
      - **405, Mr Das,** asks what became of his dog. It lived.
      - **406, Enid’s sister Carmela,** has let her husband sleep. She will speak only to Enid.
        “I know, love. I’ve known for ages. I stayed on because you sounded so lonely.”

      The last lamp goes out. Enid asks who will take her statement.
  - id: midnight
    name: Midnight
    ending: true
    cast: [matron]
    read_aloud: >-
      The town hall clock strikes. All over Culverhithe, people lift their receivers to hear the new
      dialling tone. Under the Infirmary, the bells begin.
    description: >-
      Come here at midnight, wherever they are. Each uncleared line floods its room, answered or
      not. Everyone present takes a <see grip> and faces <see the-held-call>. Each round in which
      someone keeps it busy, every other investigator can bring out five patients. It drains after
      four rounds. Count who was left, and let Matron read the names. Enid is found at her board,
      unhurt, asking a dead line to hold. The numbers will be reissued in the spring.

clues:
  - id: voice
    name: The voice on 401
    found_in: [ward]
    description: >-
      An old man, over a gale: “Tranter here, Bank Cottages. The young lady asked me to hold.”
    leads_to: [cottages]
    reveals: [numbers]
  - id: cards
    name: The line cards
    found_in: [frame]
    description: >-
      Bank Cottages has been struck out on six cards, and Infirmary written in. The bank wardens
      lived there, so every house had a telephone.
    reveals: [numbers]
    leads_to: [cottages]
  - id: meter
    name: Six calls in progress
    found_in: [frame]
    roll: A <see mettle>, to read the meters or get Tozer talking.
    description: The lines have been engaged for two years, all at Enid Farrugia’s position.
    reveals: [holding]
    leads_to: [lodgings]
  - id: saturday
    name: What Agnes hears
    found_in: [cottages]
    description: >-
      With an ear to the pole, you can hear Enid soothing them. “Every night,” says Agnes. “She
      lodges in Chapel Street. I’ve not had the heart.”
    reveals: [holding]
    leads_to: [lodgings]
  - id: seventh
    name: The seventh wire
    found_in: [cottages]
    roll: A <see mettle>, to follow it across the marsh in the dark.
    description: >-
      One wire hangs dead, from the pump house. The pumpman rang that night too, and got the relief
      girl, who told him straight that he was cut off. He thanked her and hung up. He lies quiet.
      The girl, says Agnes, has the chestnut stall.
    reveals: [release]
  - id: relief
    name: What Joyce told the pumpman
    found_in: [brazier]
    description: >-
      “I said, the road’s under, Mr Cole, I’m ever so sorry. And he rang off. Enid couldn’t. She’s
      up there now, still not saying it.”
    reveals: [release, holding]
  - id: log
    name: The lorry log
    found_in: [dinner]
    roll: A <see mettle>, to lift the expenses book from Lovibond’s hat in the cloakroom.
    description: Nine lorries of whisky used the Bank road between 12.20 and 1.00 on the flood night.
    reveals: [order]
  - id: slip
    name: Pellew says too much
    found_in: [dinner]
    description: >-
      “I said twenty minutes. I never told the woman to keep them hanging on for ever.” He gives her
      address, hoping that they will blame her.
    reveals: [order, holding]
    leads_to: [lodgings]
  - id: ticket
    name: The call ticket
    found_in: [lodgings]
    description: >-
      In her missal, in pencil: “12.20. Ald. Pellew. No warning to Bank Cotts until road clear.”
      Pinned to it are six more tickets, with no finishing time.
    reveals: [order, holding]
  - id: drafts
    name: Six Christmas cards
    found_in: [lodgings]
    description: >-
      Each holds the same words, rehearsed and crossed out: “I have to tell you that nobody is
      coming. You may ring off now.”
    reveals: [release]
  - id: rule
    name: The operator’s rule
    found_in: [board]
    description: >-
      A framed card says that only the caller can clear a call. “And they won’t,” says Enid, “until
      they’ve had their answer.”
    reveals: [release]

revelations:
  - id: numbers
    name: The numbers are second-hand
    description: The six new telephones have the numbers of six drowned houses.
    leads_to: [cottages]
  - id: holding
    name: Enid is holding them
    description: The calls are still open, at the old board above the post office.
    leads_to: [board]
  - id: order
    name: Pellew stopped the warning
    description: Knowing this gives an advantage with Enid, and Mr Tranter his answer.
    leads_to: [dinner]
  - id: release
    name: They must be told
    description: Given a true answer, each caller will hang up.

handouts:
  - id: notice
    title: Notice to subscribers
    style: notice
    found_in: [ward]
    text: |
      At MIDNIGHT on Saturday 29 January, Culverhithe goes automatic. You will no longer hear
      “Number, please.” Listen for a purring sound, then dial.

      To save expense, certain numbers have been reallotted. Any call in progress will be
      transferred without interruption.

      The Postmaster thanks the operators for forty years of service.
    secret: It is tied to the telephone.
  - id: inquiry
    title: Flood inquiry, page nine
    style: report
    found_in: [cottages, dinner]
    text: |
      The sea bank failed at 12.41 a.m. The Harbour Board had known of the danger since
      <redact a quarter past twelve>. The road was at that time
      <redact occupied by private lorries>.

      Thirteen residents were lost. It is not known why they remained indoors. Six were found
      <redact in their hallways, holding the telephone>.

      No blame attaches to any person.
    secret: Agnes carries this, and Lovibond has a clean copy. Give it with whichever they meet first.
