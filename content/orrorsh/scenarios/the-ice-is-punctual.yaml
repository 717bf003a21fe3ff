title: The Ice Is Punctual
game: orrorsh
authors: [Dreadpress contributors]
warnings: [captivity, corpses, death, injury]
players: 2-3
pitch: >-
  Thirty years ago the Orsolin glacier swallowed a young woman. A professor has calculated that it
  will give her back on Thursday. Seven parties have come to grief on that ice since. Yours leaves
  in the morning.

briefing: >-
  Professor Leela Menon writes from the Hotel Beau-Séjour at Vessach. She wants steady witnesses for
  three days on the glacier. “Seven travellers have fallen here, and six of their companions have
  afterwards left locked houses and been tracked as far as the snow. The valley calls it remorse. I
  have seen the tracks. Remorse does not dig in its heels.”

horror: the-dead-weight

history: >-
  Andor Marosz cut his sister Ilka’s rope nine minutes before help came. He walked back on to the
  glacier, and it kept him. Seven times he has returned with a new face, joined a party, fallen, and
  made someone cut him loose. Each of those he reels in to the Belfry. Six hang there now, and the
  seventh, the guide Josefa Imboden, has three days left. This year he is Mr Pell. Ilka’s return has
  frightened him, and he wants his best proof yet: a hunter. The party dines on Tuesday, climbs on
  Wednesday and reaches the ice on Thursday. He will fall before dawn on Friday.

characters:
  - id: rask
    name: Ingrid Rask
    audience: players
    description: >-
      Nine men went with you towards the pole, and you brought four home. You lecture on it, with
      lantern slides, and leave out the Tuesday.
    attributes: Perception 10, Charisma 8, Dexterity 10, Strength 12
    skills: Climbing 4, Hauling 4, Weather 3, Tracking 2
    true_nature: A <see storm-knight>.
    true_form: A sledge dog, still in the traces, with five empty harnesses behind.
    dread: That someone will publish the other diary.
    true_persona: A chatterbox, who wants to be told what to do.
    mind: 9
    spirit: 11
    resistance: 6
    true_fear: 7
    persistence: 23
    fear: 6
    truth: 0
    possibilities: 10
    adds: 16
    willpower: 3
  - id: aydin
    name: Kemal Aydin
    audience: players
    description: >-
      The insurers have paid out seven times on one glacier, and have sent you to ask why. You have
      brought the wrong shoes.
    attributes: Perception 12, Charisma 11, Dexterity 8, Strength 8
    skills: Questioning 4, Searching 3, Handwriting 3, Maps 2
    true_nature: A <see storm-knight>.
    true_form: A set of scales, with a thumb on one pan.
    dread: Having hanged the wrong man, and having half known it.
    true_persona: A reckless romantic, first over any edge.
    mind: 12
    spirit: 9
    resistance: 5
    true_fear: 11
    persistence: 19
    fear: 6
    truth: 1
    possibilities: 10
    adds: 16
    occult: 3
    focus: 1
  - id: diouf
    name: Émile Diouf
    audience: players
    description: >-
      You were a ship’s rigger until the night that something on the anchor cable pulled back. You
      are saving for a chandlery, well inland. A rope tells you everything, if you keep hold of it.
    attributes: Perception 9, Charisma 9, Dexterity 9, Strength 11
    skills: Hauling 3, Knots 3, Singing 3, Nursing 2
    true_nature: A <see storm-knight>.
    true_form: A small boy, lifted off his feet by a kite, and laughing.
    dread: Being the one who is left behind.
    true_persona: A hard bargainer, with a list of what he is owed.
    mind: 10
    spirit: 12
    resistance: 6
    true_fear: 11
    persistence: 23
    fear: 6
    truth: 1
    possibilities: 10
    adds: 16
    occult: 2
    faith: 3

npcs:
  - id: menon
    name: Professor Leela Menon
    description: >-
      Sixty, with a theodolite that nobody else may carry. She has staked her name on the date.
      “Ninety-one yards a year. Ice has no imagination.”
    secret: Her barometer has been falling for days under a blue sky, and she has hidden it.
    stats: {Spirit: 10}
  - id: josefa
    name: Josefa Imboden
    description: >-
      The only guide who will go. She is curt, talks mostly to her mule, and stands leaning slightly
      backwards. Let them suspect her. “Step where I step. Don’t get fond.”
    secret: Last September she cut the rope on a Mr Ferrars, whom she liked very much.
    stats: {Spirit: 11, Hauling: 13}
  - id: pell
    name: Mr Lucian Pell
    description: >-
      A slight, merry collector of mosses, who has asked to tag along. He remembers everyone’s
      birthday. “I’m no weight at all, I promise.”
    secret: >-
      He is the horror. If killed or sent away, he meets them at the next halt as another stranded
      traveller, just as charming.
    stats: {Any test: 14}
  - id: agathe
    name: Sister Agathe
    description: >-
      The refuge’s keeper, seventy-five, who smokes a pipe and counts her guests by their boots.
    secret: She led the rescue, and told Andor that anyone would have done it. She did not think so.
    stats: {Spirit: 13}

temptations:
  - name: Take the dry blanket
    description: Leave your wet one for Sister Agathe, who will be too proud to mention it.
    rating: 1
  - name: Spoil the notebooks
    description: >-
      The professor lied about the weather. Twelve years of her measurements are drying beside the
      stove.
    rating: 2
  - name: Make Josefa say it
    description: >-
      You already know what she did. Have her tell it before the whole company, with what he called
      out as he went.
    rating: 3
  - name: Let go of Josefa
    description: >-
      Unfasten her from the bunk tonight, and follow the furrow. It would save you some trouble with
      a map.
    rating: 5

scenes:
  - id: hotel
    name: Dinner at the hotel
    start: true
    cast: [menon, josefa, pell]
    read_aloud: >-
      The glacier fills the dining-room window, pink in the last of the sun. Your table stands well
      apart from the others. A little man with a bandaged thumb leans across. “Would one of you be
      an angel and cut up my chop?”
    description: >-
      Menon lays out the plan: the refuge tomorrow, the ice cave on Thursday, and home over the
      Saddle by Friday. Pell asks each hunter, with real interest, whom they would trust to hold
      their rope. He chooses the one most often named.


      This road runs one way, so warn the players before they leave each place. As they do, roll for
      <see discover-truth>, make a <see persistence-check>, and let them pay for what they can. The
      road offers 42 Truth, and the Belfry 9 more. The six things cost 36, and they should bring at
      least 8 to <see held>, so they must either go down the Belfry or leave something unlearned.
      Call for a <see resistance-check> each morning.
    leads_to: [path]
  - id: path
    name: The mule path
    cast: [menon, josefa, pell]
    read_aloud: >-
      There has never been such a morning. Above the last larches stand seven iron crosses, each
      with a frayed yard of rope nailed to it. Josefa passes them without turning her head. She is
      going uphill like someone being hurried along by the belt.
    description: >-
      At noon they cross a torrent by a plank bridge. Pell comes last, and the beams, which bore a
      laden mule, snap behind him. There is now no way down but over the Saddle. Within the hour the
      blue sky goes out like a lamp, and sleet begins. Each hunter makes a <see test> of Strength,
      or takes a wound from the cold.


      Pell gives his gloves to whoever is coldest, keeping his palms turned down. When Menon’s
      barometer falls out of her pack, call for a <see resistance-check>.
    leads_to: [refuge]
  - id: refuge
    name: Night at the refuge
    cast: [agathe, josefa, pell]
    read_aloud: >-
      One room, one stove, twelve bunks. Without a word, the old nun helps Josefa to strap herself
      to hers. Some time after two the straps begin to creak. Then, from under the floor, where
      there is only rock, someone that you used to know says your name.
    description: >-
      Ask each player whom their hunter once let down, and use that voice. It is never angry. It
      says, “You did all that anyone could.” Everyone makes a <see persistence-check>. Whoever runs
      goes out into the snow, and takes a wound unless a friend finds them with a <see test> of
      Perception. Whoever sits up with Josefa makes a <see resistance-check>.


      Accused, Pell is interested. “And shall you leave me on a mountain?” In the morning Menon
      makes for the cave. Hunters who have paid for <see where> can see the Belfry too, but that
      takes until midnight, and another <see persistence-check>.
    leads_to: [cave]
  - id: cave
    name: The blue cave
    cast: [menon, pell]
    read_aloud: >-
      The lanterns light a tunnel the colour of a vein. She is in the roof, face down, an inch
      inside the ice: a woman of twenty-six in a tweed skirt, with a pencil tied to her wrist. A
      drop gathers on her sleeve. The professor looks at her watch, and is ashamed to be pleased.
    description: >-
      Freeing Ilka takes an hour. Pell waits outside with his back turned. If he is made to look,
      his face runs clear. This counts as <see meet-horror as meeting a horror>: Fear and True Fear
      +6, and a <see persistence-check>. He uses Burden to bring down part of the roof, and each
      hunter makes a <see test> of Dexterity or takes a wound. He is afterwards found sitting in the
      snow, asking to be roped up.


      Meltwater is rising, and the Saddle must be crossed tonight, while the snow bridges are
      frozen. Whatever they mean to learn, they must pay for before they set out on it.
    leads_to: [fall]
  - id: belfry
    name: The Belfry
    needs: [where]
    cast: [josefa]
    read_aloud: >-
      Sixty feet down, the shaft opens out. Six people hang by the waist from cords that grow out of
      the ice, turning a little, furred with frost. When they touch, they chime. The nearest opens
      her eyes. “Anyone would have,” she says. “Wouldn’t they?”
    description: >-
      It lies two hours above the refuge, so they come on Thursday, before or after the cave. Pell
      stays above with Menon. The descent is a <see test> of Dexterity, with a wound for a failure.
      The six do not age or sleep, and their cords grow back as fast as they are cut. A seventh
      place has been swept.


      Josefa asks to be left here, to get it over. Pass a <see test> of Charisma against her Spirit,
      or tell her <see death as how he can be ended>, and she will take a place on the rope. She can
      then make one failed test of holding again, with her own Hauling.
    leads_to: [cave, fall]
  - id: fall
    name: The fall
    cast: [pell, josefa, menon]
    read_aloud: >-
      Four in the morning, on the Saddle, under enormous stars. Mr Pell is telling a story about his
      aunt. There is a sound like a cough, and he is not there, and the rope goes through your hands
      until it smokes. “So sorry,” he calls. “I seem to be getting heavier.”
    description: >-
      Ask beforehand who ties Pell on. If nobody will, he falls with Josefa’s cord in his fist, and
      they must hold her. Seeing what hangs below counts as <see meet-horror as meeting a horror>,
      if they have not had one.


      **He is cornered, and his Power is 6.** It lasts four rounds: Voice from Below (cost 1),
      Burden (3), Take In (1) and the Voice again (1). To <see block-power as block>, with axes,
      pulleys or singing, takes 2, 4, 2 and 2 in Truth and Power. If they have paid for <see weak>,
      the knot and the knife each block one.


      An unblocked Voice means a <see persistence-check> for all. Against Burden, one hunter makes a
      <see test> of Strength at difficulty 15, +1 to the roll for each helper. Take In drags Josefa
      to the lip, and holding her is the same test at 12. On a failure, everyone takes a wound and
      Menon is pulled a yard nearer the edge. On a second, or if all have run, the rope is lost.


      After the Burden, everyone with a knife makes a <see resistance-check>. Cutting the rope is a
      <see wicked-act> rated 4.
    leads_to: [held, cut]
  - id: held
    name: Nine minutes
    ending: true
    needs: [death, how]
    cast: [pell, josefa]
    read_aloud: >-
      The knife lies open on the snow, where he can see its shine. The voice from below has stopped
      being pleasant. “This is where I did it. Just here, with the sky that colour. You can’t feel
      your hands. You cannot possibly still be holding on.”
    description: >-
      Call him Andor, and <see return-fear as return his fear>. With 7 Truth from the leader there
      is no roll. He answers with the false dawn. Anyone who looks for a shadow, or passes a <see
      test> of Perception, sees through it. If none does, he starts with a tally of 3.


      Run the <see confrontation> as the last nine minutes, with Menon reading them from her watch.
      He adds his Fear of 8, and has 3 Possibilities. The first to a tally of 6 wins. If he does, or
      escapes, the rope parts, with all that follows in <see cut>.


      If they win, he comes over the edge as light as a coat, a young man with ruined hands. “It
      could be done, then,” he says. Let them answer. The sun goes through him, and he is <see
      destroy-horror as destroyed>: Persistence and Fear −7, Truth −4. Josefa stands up straight,
      and far below six people start shouting for a ladder.
    confrontation: true
  - id: cut
    name: Anyone would have
    ending: true
    cast: [josefa]
    read_aloud: >-
      The rope leaps back, weighing nothing. There is no cry, only a long, contented sigh. You lie
      in the snow and feel the blood come back into your fingers. It is really very soon afterwards
      that the sun comes up.
    description: >-
      Run this if the rope is cut or lost, or if they hold without having paid for <see death> and
      <see how>, in which case he frays it on the lip. Josefa is drawn away over the snow before
      noon. Everyone makes a <see persistence-check>.


      That night, whoever held the rope last finds a thread at the waist. They have a year. Next
      summer’s visitors will include a delightful person whom nobody has met.

clues:
  - id: register
    name: Eight signatures
    description: >-
      In the hotel register, all seven of the fallen cross a t with the same downward slash. So does
      Mr Pell.
    size: medium
    truth: 3
    found_in: [hotel]
    roll: A <see test> of Perception, over the old volumes.
    reveals: [who]
  - id: cord
    name: Josefa’s cord
    description: >-
      It grows from her waist, clear as fishing gut, and runs through the wall towards the ice. It
      shortens daily. “He was nine stone,” she says. “By the end he was pulling out the rock.”
    size: medium
    truth: 4
    found_in: [hotel, refuge]
    reveals: [what, where]
  - id: tracks
    name: Deep, small footprints
    description: >-
      Pell’s neat boots have cracked the paving of the path. He says that he prefers to walk, but
      the mule took one sniff of him and lay down.
    size: medium
    truth: 3
    found_in: [path]
    reveals: [who, what]
  - id: thumb
    name: The bandaged thumb
    description: >-
      The bandage has changed hands since dinner. Pell tears his mosses up with his nails, and when
      offered a penknife he puts both arms behind his back.
    size: small
    truth: 2
    found_in: [path]
    reveals: [weak]
  - id: bearings
    name: Where the furrows meet
    description: >-
      Menon has plotted the tracks of the six who vanished. They are dead straight, and cross at a
      shaft that the guides call the Belfry.
    size: medium
    truth: 3
    found_in: [path, refuge]
    roll: A <see test> of Mind, to work her bearings on the map.
    reveals: [where]
  - id: minutes
    name: What Agathe told him
    description: >-
      “The cut end was still swinging. I said that anyone would have done it, and he said, ‘Would
      they?’ Every one that fell has asked me since if I still think so. I believe that it would
      kill him to be wrong.”
    size: medium
    truth: 6
    found_in: [refuge]
    reveals: [death]
  - id: voice
    name: The voice’s breath
    description: >-
      Whenever the voice speaks, frost forms on the underside of Pell’s bunk. It stops at first
      light, in the middle of a word.
    size: medium
    truth: 3
    found_in: [refuge]
    roll: A <see test> of Perception, by a hunter who has not run.
    reveals: [what]
  - id: knot
    name: A guide’s knot
    description: >-
      Josefa tied Pell’s hood for him in the sleet, and he has had to sleep in it. At rope drill he
      insisted on tying himself on, with a hitch that one tug would slip. “Mr Ferrars did that,” she
      says. “Tie him yourself, and he stays till you say.”
    size: medium
    truth: 3
    found_in: [refuge]
    reveals: [weak, how]
  - id: notebook
    name: Ilka’s last page
    description: >-
      She wrote as she hung. Under the blot, held to a lantern: “Andor has the knife out. If I could
      only make him hear his name. He need only leave it lying there until the sun.”
    size: large
    truth: 12
    found_in: [cave]
    reveals: [death, how]
  - id: locket
    name: The brother’s likeness
    description: >-
      The face in her locket is a stranger’s. On the back, “Hold tight, from Andor” is in the same
      writing as Pell’s specimen labels.
    size: medium
    truth: 3
    found_in: [cave]
    reveals: [who]
  - id: tally
    name: The times on the wall
    description: >-
      Over each captive is scratched how long they held, and above them all his own time, six hours.
      Beside it he has scratched, “Nobody lasts until sunrise. Nobody must.”
    size: medium
    truth: 5
    found_in: [belfry]
    reveals: [death]
  - id: nearly
    name: The one who nearly held
    description: >-
      Captain Sato lasted until the sky was grey. “I had no knife, so he screamed until someone lent
      me one. It only counts if you could. And I called him by the wrong name, so he did not have to
      listen.”
    size: medium
    truth: 4
    found_in: [belfry]
    reveals: [how]

revelations:
  - id: who
    name: Pell is the brother
    description: Pell is Andor Marosz, and so were all seven of the fallen.
    learns: identity
    cost: 6
  - id: what
    name: Weight, cord and voice
    description: >-
      He grows heavy, reels in those who drop him, borrows voices by night, and baits the trap with
      fine weather.
    learns: powers
    cost: 5
  - id: weak
    name: Blades and knots
    description: He cannot cut anything, nor untie what someone else has tied.
    learns: weaknesses
    cost: 4
  - id: where
    name: The cords’ far end
    description: He keeps his captives in the Belfry, two hours above the refuge.
    learns: lair
    cost: 5
    leads_to: [belfry]
  - id: death
    name: He must be saved
    description: He will end when someone who could have cut the rope hauls him up.
    learns: true-death
    cost: 8
  - id: how
    name: Knot, name, knife, sunrise
    description: Tie him on, call him Andor, lay a knife ready, and hold until the true dawn.
    learns: method
    cost: 8

handouts:
  - id: notice
    title: Tariff of the Vessach Guides
    style: notice
    found_in: [hotel]
    text: |
      To the refuge, 8 francs. Over the Saddle, 30 francs, payable beforehand.

      Guides will no longer take parties on the glacier in September.

      Visitors are asked not to enquire after the following members, whose places are being kept:
      P. Zurbrig, M. Zurbrig, A. Costa. The same courtesy is asked for the families of Captain
      Sato, Miss Lindqvist and Dr Haddad.
    secret: >-
      These are the six in the Belfry. Any waiter can say that none of them fell, and that each was
      next on the rope to someone who did.
  - id: page
    title: A page from a sketching book
    style: diary
    found_in: [cave]
    text: |
      Past one. Nothing broken. Am turning slowly, like a joint, and have seen all of the view.

      Three. Colder. Have sung everything I know. The ice is a blue that I could never mix.

      Five? I can see my pencil, so it cannot be long.

      <redact Andor has the knife out. If I could only make him hear his name.>
      <redact He need only leave it lying there until the sun.>
    secret: >-
      Meltwater has blotted the end. Read it out when someone holds the page to a light, and award
      <see notebook>.
