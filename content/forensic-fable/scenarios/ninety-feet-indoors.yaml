title: Ninety Feet Indoors
game: forensic-fable
authors: [Dreadpress contributors]
warnings: [death, murder, corpses, heights, injury, violence, police, racism, illness]
pitch: >-
  A man has died of a very long fall, in a bolted room with an eight-foot ceiling. The police have
  arrested whoever was nearest.

briefing: >-
  Culverhithe, Thursday 14 October 1954. Last Friday, Gordon Thackray of Thackray’s Steeplejacks
  bolted himself into his ground-floor office to make up the wages. At ten past four his clerk,
  Lionel Abara, heard a scream and broke down the door. Lionel is now charged with murder. His
  solicitor gives you five pounds, the surgeon’s report and the office key. “He goes before the
  magistrates on Monday. He’s a Black man with blood on his cuffs, and they have stopped looking.
  Find me anything.”

characters:
  - name: Comfort Abara
    description: >-
      Lionel’s elder sister, born two streets from the docks and still asked when she arrived. She
      talked him out of going to sea, because an office would be safer.
    skill: 4
    stamina: 7
    now: District nurse
    then: Ambulance driver
    pastime: Chapel contralto
    marks: [now, now, then, pastime]
    carries: A bicycle, surgical scissors, a clean shirt for Lionel.
  - name: Stefan Wrona
    description: >-
      He jumped at Arnhem and now avoids the top deck of the tram. His firm insured Thackray, and
      would like him to find nothing.
    skill: 3
    stamina: 9
    now: Insurance assessor
    then: Paratrooper
    pastime: Racing pigeons
    marks: [now, then, then]
    carries: A surveyor’s tape, a clasp knife, an unsigned report.
  - name: Ivy Garrity
    description: >-
      She has two convictions, and is proud of one. Lionel taught her to read, on Tuesday evenings,
      and they are four chapters from the end of the book.
    skill: 5
    stamina: 5
    now: Locksmith
    then: Housebreaker
    pastime: Darts
    marks: [now, now, then, then, pastime]
    carries: Picks in a spectacle case, a torch, a library book.

truth: >-
  On 1 October the rigger Caetano Pereira, who had been hiding a palsy, let his son Felix’s line
  slip. He cried, “Not him.” Felix fell ninety feet unhurt, and the fall stayed in the rope.
  <see the-drop> now comes due on Fridays at 4.10, on whoever last accepted the rope. Only a knowing
  taker pays it off, foot for foot. Otherwise it kills, and crawls home to Felix. Caetano was told
  to confess and ask his workmates to share it. Ashamed, he handed it to Thackray, who had cut their
  wages, and told himself that nothing would happen. It came home. Now he has sent it to the factory
  inspector.

clocks:
  - name: Until Friday
    steps:
      - Thursday night. Knocker Bell follows whoever asked about the Pereiras, and warns them off.
      - Friday, noon. Miss Sen’s papers begin to drift towards the ceiling.
      - Friday, 4.10. She falls to her death at her desk. The rope starts for home.
      - Monday. Lionel is committed for trial. Caetano buys more brown paper.

npcs:
  - id: caetano
    name: Caetano Pereira
    stats: {Skill: 4, Stamina: 5, Damage: 1}
    description: >-
      A ship’s rigger from Goa, thirty years ashore, who keeps his right hand in his pocket. “I have
      never dropped so much as a spanner.”
    secret: He would sooner be a murderer in private than the man who dropped his son.
  - id: felix
    name: Felix Pereira
    stats: {Skill: 7, Stamina: 8, Damage: 1}
    description: >-
      Famous in every pub since he fell. His hair stirs in a wind from below. “Luck of the devil,
      me.”
    secret: Whenever he shuts his eyes he is still falling. He saw the hand open, and has never said.
  - id: bron
    name: Bronwen Howells
    description: >-
      Forewoman of the ropewalk, who smells a rope before she looks at it. “Rope remembers its
      load.”
    secret: She told Caetano how the thing works, and promised him time to own up. Then Thackray died.
  - id: sen
    name: Miss Anjali Sen
    description: >-
      Inspector of Factories, exact and unpopular. She has closed four yards, and knows the name of
      every man killed in them. “I don’t hold with miracles. They discourage maintenance.”
  - id: quill
    name: Dr Quill
    description: A police surgeon, who crosses off the days to his pension. “I only say what the bones say.”
    secret: He let the police censor his report, and keeps the carbon where it can be stolen.
  - id: lionel-abara
    name: Lionel Abara
    description: >-
      The accused, nine stone in his boots, with a split lip. “Did anybody think to pay the men?”

foes: [the-drop, knocker-bell]

scenes:
  - id: office
    name: The bolted room
    start: true
    read_aloud: >-
      You can lay your palm on the ceiling. The window is barred and the wages are still on the
      desk. In the middle of the floor, the boards have been driven four inches into the earth in
      the shape of a man.
    description: >-
      Let them try every trick of bolt and string. None was used. Anyone who steps into the hollow
      sees the town from above, turning, and takes a <see grip>. The body is at the mortuary, the
      gang are in the yard, and a receipt on the spike names Howells’s ropewalk.
    leads_to: [mortuary, yard, ropewalk]
  - id: mortuary
    name: Under the police station
    cast: [quill, lionel-abara]
    read_aloud: >-
      The shape under the sheet is too wide and not high enough. Dr Quill goes on washing his hands.
      “I saw one like it in the war,” he says. “His parachute hadn’t opened.”
    description: >-
      Lifting the sheet takes a <see grip>: Thackray’s hair is still streaming upwards. The cells
      are along the passage, and Quill can get them five minutes with Lionel.
    leads_to: [yard, ropewalk]
  - id: yard
    name: The steeplejacks’ yard
    cast: [felix]
    read_aloud: >-
      Twenty men are tarring ladders that do not need it. One, the youngest, is telling a story with
      his hands. The smoke from every cigarette leans away from the river, except his, which goes
      straight up, fast.
    description: >-
      Felix gladly tells how he fell, and stops smiling when asked who had his line. “My dad. The
      rope went.” Press further and <see knocker-bell> invites the questioner to discuss it on the
      roof. Beaten in a fight, or talked round with a <see mettle>, he admits that the gang have
      been doing up Caetano’s buttons since Easter.
    leads_to: [ropewalk, mortuary]
  - id: ropewalk
    name: The ropewalk
    cast: [bron]
    read_aloud: >-
      The shed is a quarter of a mile long. A woman walks backwards out of the far end of it,
      spinning hemp from her waist, and limping. “You’ve been a long time coming,” she says.
    description: >-
      Bronwen shows what she has done, but will not say for whom until she hears that Lionel may
      hang. Then she names Caetano, and gives the rule: “It goes to whoever took it last. But it’s
      only paid if they knew.”
    leads_to: [yard, mortuary]
  - id: kitchen
    name: The Pereiras’ kitchen
    cast: [caetano, felix]
    needs: [hand]
    read_aloud: >-
      The mattresses have been brought downstairs and stacked under one chair. An old man pours your
      tea left-handed. In his pocket, some coins will not stop jingling.
    description: >-
      Caetano blames the rope, then Thackray, then God. Accusations harden him. He gives way if
      Felix is brought to say what he saw, or if someone asks gently how long the hand has been bad.
      “I had him. I had him, and I watched it open.” He will sign a statement that he killed
      Thackray, but begs them not to make him face the gang. If they leave him unpersuaded, he
      follows at a distance.
    leads_to: [ropewalk]
  - id: inspector
    name: Miss Sen’s exhibit
    cast: [sen]
    needs: [parcel]
    read_aloud: >-
      The coil lies on her desk with a label on it. One end has risen, and stands in the air as taut
      as a bar, holding nothing. “It has been doing that since Wednesday,” she says. “I have made a
      note.”
    description: >-
      Touching it takes a <see grip>. She signed for it, so it is hers until someone else accepts
      it; she will not pass it to anyone who does not understand. If it is burnt, dumped, or cut by
      someone who claims no share, <see the-drop> attacks, and the rope is whole afterwards. She is
      away on inspections until three on Friday, so there is little time. Ask who carries it, and
      where.
    leads_to: [club, ninety]
  - id: club
    name: A yard apiece
    ending: true
    cast: [caetano, felix, bron, sen]
    needs: [shares]
    read_aloud: >-
      Friday, five to four, in the Riggers’ Club. Someone turns off the wireless. Every glass on the
      shelf has begun to ring.
    description: >-
      Eighty-eight feet remain. If Caetano confesses, twenty jacks take four feet each. Otherwise it
      takes a <see mettle> to win them, and on a failure only fifteen stand. The remaining eight
      feet, or twenty-eight, fall to the investigators. Four feet is harmless; each further four, or
      part of four, costs 1 Stamina. All who hold rope take a <see grip>. At 4.10 the whole room
      lands at once. Miss Sen takes statements, Quill finds his nerve, and the charge is dropped
      without an apology. What do they tell Thackray’s widow?
  - id: ninety
    name: The whole length
    ending: true
    cast: [caetano, felix]
    read_aloud: >-
      Nine minutes past four. The floor is just where it was, and it looks a very long way down.
    description: >-
      Caetano, if he has been confronted, arrives and holds out his bad hand for the rope. So does
      Felix. Fighting <see the-drop> to 0 Stamina buys an hour to reach the club. Otherwise the
      holder must keep it or give it up. Whoever has it at 4.10 dies, and everyone watching takes a
      <see grip>. A willing death ends it, and a second such body before witnesses frees Lionel. An
      unwilling one buys a week.

clues:
  - id: soot
    name: Yellow soot
    found_in: [office]
    description: >-
      The hollow is lined with yellow soot, found only at the top of the Brine Works chimney. The
      cutting about Felix lies on the desk.
    reveals: [borrowed]
  - id: tar
    name: Tar through the letterbox
    found_in: [office]
    roll: A <see mettle>, to follow it over the cobbles.
    description: >-
      A smear one inch wide leaves by the letterbox. It ends, a mile off, at the Pereiras’ door.
      Nobody answers, and a neighbour says to try the yard.
    leads_to: [yard]
    reveals: [borrowed]
  - id: carbon
    name: Quill’s carbon
    found_in: [mortuary]
    description: >-
      The uncensored report gives the height, and a rope burn. “There was a lad fell just that far
      the Friday before, to the minute. Not a scratch.”
    reveals: [borrowed]
  - id: lionel
    name: What Lionel heard
    found_in: [mortuary]
    description: >-
      “Old Pereira brought a rope in at four. Shaking so he could hardly hold it. And the scream
      went away from me, and then came back.”
    reveals: [hand]
  - id: book
    name: The signing-on book
    found_in: [yard]
    roll: A <see mettle>, to get at it behind Knocker’s back.
    description: Caetano’s signature has been shrinking and shaking since spring.
    reveals: [hand]
  - id: post
    name: Felix’s errand
    found_in: [yard, kitchen]
    description: >-
      “Found the old line on my bed on Saturday. Dad went white. He had me address it to that
      inspector.”
    reveals: [parcel]
  - id: sound
    name: The rope never broke
    found_in: [ropewalk]
    description: Bronwen examined all ninety feet. It was perfect. Somebody let go.
    reveals: [hand]
  - id: ankle
    name: Bronwen’s two feet
    found_in: [ropewalk]
    description: >-
      She cut off two feet and said, “I’ll have that much.” Last Friday she fell two feet while
      standing still, and turned her ankle. Her piece has lain limp ever since.
    reveals: [shares, borrowed]
  - id: slip
    name: The registered post slip
    found_in: [kitchen]
    description: Behind the crucifix, a receipt for one parcel to Miss A. Sen, Custom House.
    reveals: [parcel]
  - id: speech
    name: The speech never given
    found_in: [kitchen]
    description: >-
      In the grate, twenty workmates’ names with “4 ft” against each, and six attempts at a sentence
      that begins, “Brothers, it was my hand.”
    reveals: [shares]

revelations:
  - id: borrowed
    name: He died of Felix’s fall
    description: The fall is in the rope, and it keeps the same hour every Friday.
    leads_to: [ropewalk]
  - id: hand
    name: Caetano let go
    description: He has been passing on the consequences ever since.
    leads_to: [kitchen]
  - id: parcel
    name: Miss Sen is next
    description: She has the rope, and no idea what she has signed for.
    leads_to: [inspector]
  - id: shares
    name: A fall can be shared
    description: Each length, knowingly taken, pays off its own height.

handouts:
  - id: report
    title: Police surgeon’s report
    style: report
    audience: players
    text: |
      THACKRAY, Gordon, 58. Examined 8 October.

      Both heels, both legs, pelvis and spine broken at one blow, delivered from
      <redact below, by the floor>. Watch stopped at 4.10. On the right palm,
      <redact a fresh rope burn>.

      I know of no weapon that would do this. I would expect it after
      <redact a fall of nearly ninety feet>. The prisoner weighs nine stone.
    secret: Read out the missing words when they get Quill’s carbon.
  - id: cutting
    title: From the Culverhithe Packet
    style: clipping
    found_in: [office]
    text: |
      **JACK’S LUCKY DAY**

      A steeplejack fell from the Brine Works chimney on Friday afternoon and asked for his cap.
      Mr Felix Pereira, 27, was examined at the Infirmary and sent home. His employer, Mr G.
      Thackray, said that the men’s tackle was their own affair, and that the hour lost would be
      stopped from their pay.
    secret: Give this when they search Thackray’s desk.
  - id: postal-receipt
    title: Culverhithe Head Post Office
    style: ticket
    found_in: [kitchen]
    text: |
      **REGISTERED PARCEL No. 4417**

      12 October 1954. Weight 19 lb, and then 4 lb, and then 19 lb.

      To Miss A. Sen, H.M. Inspector of Factories, Custom House. Signature required.
    secret: Give this when they look behind the crucifix.
