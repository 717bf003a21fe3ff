title: Good Stock
system: Any system
authors: [Dreadpress contributors]
warnings:
  [body horror, captivity, claustrophobia, death, fire, gore, insects, loss of identity,
   medical procedures, rot, violence, war]
players: 3-5
pitch: >-
  Lauben has the best ruler in the world, and the best pears. The ferrywoman’s daughter went to work
  in the palace garden in March, and writes that she is very happy. Go in and fetch her.
cover:
  image: images/espalier.svg
  alt: A crowned pear tree, with its branches tied out flat along wires

sections:
  - heading: The ferrywoman’s errand
    audience: players
    text: |
      There was once a small country between three large ones, and it had a good Margravine. Ottilie
      of Lauben has never hanged a thief or lost a harvest. She has no heir, and three royal cousins
      keep three armies ready for her funeral. They have had a long wait. She is a hundred and
      eleven, and puts it down to fresh air.

      She lives in her pear garden, and governs by letter. Now and then the garden sends for a
      strong young person, whose family is given a pension. It is thought a great honour.

      Dorota Kresz, who works the ferry, has not spent a penny of hers. She pushes it across the
      table: sixty crowns. “My Josefa could barely write her name, and now she sends me semicolons.
      I went to the gate and they gave me a pear. You bring her out, and if she’s happy she can tell
      me so. I’ll have the boat under the willows until sunrise.”

      Make anyone who belongs in an age of candles, and say what the Margravine’s peace has spared
      your family. It is ten at night, late in September. You have a rope, two lanterns and a sack.
  - heading: What is growing here
    text: |
      A pear does not come true from seed. To keep a good one, you cut a bud from it and bind it
      into a wound in a common tree, called the stock. When the bud has taken, you cut off the top
      of the stock. This is called heading back.

      Forty years ago Ottilie lay dying, with the armies at the border, and her gardener said that
      he knew a way. He planted her. She is now <see mother>, and a bud from her, set under a human
      collarbone, grows in one summer into her living head. Each lasts about four years. Nine have
      reigned. The tenth is growing on Josefa Kresz, **who will be headed back at sunrise.**

      Every bud wakes with Ottilie’s memory up to her last illness, and all her goodness. She is
      told that a fever has taken some years from her. She has no mirror, and a gift for not looking
      down. When she begins to rot, <see aumann> tells her half the truth: that she has lived forty
      years on one borrowed body, and Lauben needs her to take a second. She is appalled. She weeps
      all night, counts the people whom a war would kill, and signs the warrant. She has done so
      every time.
  - heading: Running the garden
    text: |
      Allow three or four hours. Show the players the map, which any pear crate in Lauben has pasted
      on its end, and give them <see letter>. The walls are eighteen feet high and topped with
      rolling tiles: crossing one takes the rope and a test, and a failure is a loud noise. Only the
      old garden, which is caged over, cannot be entered so.

      **Time.** Tick <see night> after every third place entered, after a rest, and after any loud
      noise. With each tick, roll <draw abroad>. Anyone who looks in the right spot finds a clue or
      a hidden way, with no test.

      **Tests.** Use your game’s. With none, roll a d6: 4 or more succeeds, or 3 or more for someone
      whose trade it is.

      **Stat blocks.** *Like* names the nearest thing in your rulebook: borrow its numbers. With no
      rulebook, *Hits* is how many successful attacks stop it, and a failed attack earns its *Harm*.
      At 4 Harm a character falls, and is taken to the nursery unless a friend carries them off. On
      that scale 1 is a cudgel, 2 a sword and 3 a bear.

      > [!SIDEBAR] Playing Ottilie
      > Use one voice for all of her: quick, warm and practical. She asks your name, remembers your
      > grandmother, and says, “Now, what is to be done?” She never lies. Pity will not move her,
      > because she feels it already and has counted it in. She changes her mind only for a new
      > fact: the ten warrants, another of herself, or an heir.
  - show: clocks
    heading: Until sunrise
  - heading: The cut
    id: cut
    text: |
      Freeing Josefa takes a sharp blade, ten minutes, and grafting wax from <see house> or
      <see nursery>. Without wax she takes 3 Harm from bleeding. It can be done anywhere, even in
      the boat. It kills <see maiden>, who is awake and has done nothing.

      - **If the Maiden consents,** she draws her roots out of Josefa’s heart, and talks the surgeon
        through it. She consents once she has seen Josefa’s face and been given any honest hope for
        Lauben, or has been shown the ten warrants.
      - **If she does not,** she argues to the last, and it takes a test. On a failure Josefa lives,
        but never uses her right arm again, and sometimes says, “Now, what is to be done?”
      - **If nobody cuts,** both can live, should each agree to. Sharing the sap, they have about
        ten years. Josefa agrees only if she is asked in front of her mother, and gets the legs.
  - heading: How it ends
    text: |
      At the ferry, Dorota counts heads. Then tell them what the next year brings, from the first row that fits.

      | If they leave | Then |
      |---|---|
      | Without Josefa | The pension is doubled. Dorota rows them across, and goes back alone with the boathook. |
      | One of themselves in Josefa’s place | Aumann takes a volunteer gladly, and frees her himself. The letters home are very happy. |
      | With Burr named heir, under the Ninth’s seal | The cousins’ lawyers can find no flaw. She is a rude, unfair, middling ruler. Lauben loses a province, hangs a few thieves, and sends for nobody. |
      | With Josefa and the Maiden both alive | Lauben has ten years to find another way, and a Margravine who must get a ferrywoman’s daughter to carry her to the desk. |
      | With the tree or Aumann dead, and no heir | The Ninth dies at Christmas. Three armies come in April, and one person in ten does not see the autumn. Ask each player who it was. |
      | With Josefa, and nothing else changed | He buds the nearest body, out of season. Lauben is at peace. In March the garden sends for someone whom they know. |
  - show: maps
    heading: The plan
  - show: locations
    heading: The garden
  - show: npcs
    heading: Who lives here

clocks:
  - id: night
    name: The night’s work
    description: Aumann begins in his house. He keeps to this round unless he is stopped.
    steps:
      - "**11 p.m.** A grindstone starts up in the gardener’s house. It can be heard everywhere."
      - "**12.30 a.m.** Aumann takes his lantern to the old garden, to say goodnight. The lock hangs open until the next tick."
      - "**2 a.m.** Frost. He goes to the stokehole and builds up the fire. From now on the flue does 2 Harm."
      - "**3.30 a.m.** He counts footprints in the frost, and whistles. The Pleached leaves its post and hunts."
      - "**5 a.m.** He wheels the Ninth to the burning ground and tips her out, seal and all. Then he goes to the stove house and lays out a sheet."
      - "**Sunrise.** He begins to saw, and anyone near has one last chance. Then a bell rings, and the Margravine is feeling much better."

maps:
  - name: The pear garden at Lauben
    audience: players
    image: images/pear-garden.svg
    alt: >-
      An engraved plan of a walled garden, divided into courts around a round pond. The gate is in
      the south, a pavilion in the east, a glasshouse in the north-east and a ring of wall in the north.
    pins:
      gate: [50, 76]
      pond: [50, 51]
      wall: [74, 73]
      pavilion: [76, 51]
      closet: [83.5, 43.5]
      stokehole: [92, 30]
      stove: [76, 24]
      house: [31, 73.5]
      fruit: [18.5, 73]
      nursery: [24, 50]
      burning: [24, 26]
      thicket: [6.5, 17]
      old: [50, 25]

locations:
  - id: gate
    name: The gate court
    start: true
    read_aloud: >-
      The gate is not locked. It is ten degrees warmer inside, and smells like the bottom of a
      fruit bowl. On a table stand a tray for petitions and a basket marked PLEASE TAKE ONE.
    description: |
      The way in, unguarded.

      - **The tray** holds tomorrow’s answers. They are wise, kind and in the same hand as Josefa’s
        letter.
      - **The pears** are faintly warm. Eating one heals 1 Harm, and brings a memory: <draw tastes>.
    exits:
      - {to: pond, text: A gravel walk}
      - {to: wall, text: A brick arch}
      - {to: house, text: A green door}
      - {to: thicket, text: "A ditch, round the outside of the wall"}
  - id: pond
    name: The dipping pond
    cast: pleached
    read_aloud: >-
      Four lawns, and a round pond so thick with duckweed that it reflects nothing. Across the north
      path stands a row of six trees with their branches woven together. They are wearing boots.
    description: |
      The crossroads, and its sentry.

      - **The trees** are <see pleached>. It lets by anyone in a garden apron, or pushing a barrow.
        Others may use the south half of the court, and are seized if they go further.
      - **The pond** is knee deep, and paved with every mirror from the palace.
    exits:
      - {to: pavilion, text: Shallow steps}
      - {to: nursery, text: A rose arch}
      - {to: old, text: "An iron door, with a lock of five lettered rings", needs: word}
  - id: wall
    name: The long wall
    read_aloud: >-
      Pear trees are spread flat on the brick, with their arms tied out along wires. Each fruit has
      its own muslin bag. As you pass, the bags turn to follow the lantern.
    description: |
      Disguises, and a way to question the tree.

      - **In the bags** are pears with an ear, or an eyelid, or a few good teeth. These were
        Aumann’s trials, on ordinary wood. What one hears, <see mother> hears. Asked a question,
        they nod or shake.
      - **A barrow** holds two garden aprons and a ladder in sections.
    exits:
      - {to: pavilion, text: A ramp for a wheeled chair}
      - {to: stokehole, text: "A sooty door, and a lane outside the east wall"}
  - id: pavilion
    name: The pavilion
    cast: ninth
    read_aloud: >-
      An old lady in an enormous ruff is working late. She has a young man’s hands, and her head is
      about four inches to the right of where you expect it. “Burglars,” she says. “Do sit down. Is
      it about the bridge?”
    description: |
      The reigning Margravine, who has the seal and a key.

      - **She** is <see ninth>. Asked about Josefa, she tells what she believes, and asks what they
        would have done. She will not call for help. She wears <see key>.
      - **Under the ruff,** beside her neck, is a stump sealed with green wax.
      - **Her left hand** is not listening to her. It points, over and over, at the bookcase.
    exits:
      - {to: closet, text: The bookcase swings out, hidden: true}
      - {to: stove, text: A glazed passage with a locked iron gate, needs: key}
  - id: closet
    name: The muniment closet
    read_aloud: >-
      A cupboard with no window, where someone who cannot spell has filed forty years of government.
      One drawer has been opened so often that its paint is gone.
    description: |
      The proof, and the law.

      - **The drawer** holds <see warrants>, which Aumann comes to read when he doubts.
      - **The Act of Succession** gives Lauben to “any child of her body, however got”, whom the
        Margravine names under seal. The cousins have all sworn to it.
      - **A strongbox** holds 900 crowns, in bags labelled for the next fifteen pensions.
    exits:
      - {to: stokehole, text: A chute for waste paper, one_way: true}
  - id: stokehole
    name: The stokehole
    read_aloud: >-
      A furnace mutters in a brick pit. Along a shelf above the coal, someone has set out a long row
      of hats.
    description: |
      Oil, and a back way to Josefa.

      - **The hats** number sixteen. The last is a ferry cap, with J. K. inked inside. Nine have
        been brushed, and have a sprig of rosemary in the band.
      - **Lamp oil,** two casks, is enough to burn any one thing in the garden.
      - **The damper** rattles, and warm air carries a woman’s voice through it, reciting the rivers
        of Lauben. If it is shut, the stove house chills, and Aumann comes at once, alone.
    exits:
      - {to: stove, text: "The flue behind the damper: a tight crawl, for 1 Harm", hidden: true}
  - id: stove
    name: The stove house
    cast: [maiden, josefa]
    read_aloud: >-
      Wet heat, and a bed among the ferns. A big young woman sits tied upright to a cane. Her head
      has been bent down to the left and put in a muslin bag. From her right shoulder rises another,
      small and new, with white hair just coming. “Visitors!” it says. “Forgive me. I have been ill.”
    description: |
      Josefa, and what is growing on her.

      - **The new head** is <see maiden>. A padded collar stops her from looking left. She has been
        told that the bag is a poultice.
      - **In the bag** is <see josefa>, drugged. Cold air or her mother’s name wakes her.
      - **Untied,** they can walk, if both want to go the same way. Otherwise two people must carry
        them. They will not fit the flue, but the panes break, with a loud noise.
      - **A line** has been inked round Josefa’s neck. To save her, turn to <see cut>.
    exits:
      - {to: pond, text: "A garden door, bolted on this side, that locks behind them", one_way: true}
  - id: house
    name: The gardener’s house
    cast: aumann
    read_aloud: >-
      One chair, one cup, and forty knives in order of size. A girl’s height is notched up the door
      frame. The top notch has been touched until it shines.
    description: |
      Aumann’s tools and notes.

      - **If Aumann is in,** he has his back to them, at the grindstone, and is rather deaf.
      - **On the bench** are a pot of green grafting wax, a bottle of poppy syrup that would put
        three people to sleep, and <see daybook>.
      - **On a nail** are two garden aprons. Under the cup is <see key>.
      - **By the top notch** is <see word>.
    exits:
      - {to: fruit, text: A covered way}
  - id: fruit
    name: The fruit room
    cast: wasps
    read_aloud: >-
      Eight walls of slatted shelves, and the whole roof is a wasps’ nest. The hum rises and falls.
      It is nearly words. It is saying, “Now, what is to be done?”
    description: |
      What was cut off.

      - **On the shelves,** well apart, lie the stocks’ nine heads, wrapped in tissue paper. Aumann could not throw them away. They keep very well, and each has a label: a
        name, a village and a date (<see heads>). The oldest has <see word>.
      - **Taking one** rouses <see wasps>, unless there is smoke. Any Ottilie who is shown two knows
        that she has been lied to.
    exits:
      - {to: nursery, text: A low door}
  - id: nursery
    name: The nursery
    read_aloud: >-
      Rows of knee-high trees, each with a bandage. The last row has no trees yet, only stakes, and
      the stakes are six feet tall.
    description: |
      Where prisoners are planted.

      - **The tall stakes** are labelled with years to come, and the names of children now living.
        One is kin to a character: ask whose.
      - **A hand cart** holds twine, a billhook (2 Harm) and a pot of grafting wax.
      - **Whoever is seized** in the garden wakes here at the next tick, tied to a stake, with a bud
        under the collarbone. Getting loose takes a test or a friend. Digging out the bud does 1
        Harm tonight, and will be far harder by spring.
    exits:
      - {to: burning, text: "The rubbish tip: a slimy drop of twelve feet", one_way: true}
  - id: burning
    name: The burning ground
    cast: windfalls
    read_aloud: >-
      A sunken yard, and a bonfire that has never been lit. Round it, in the nettles, eight brown,
      soft shapes sit in the remains of eight ruffs. “The chair recognises the Margravine,” says one.
    description: |
      Where old Margravines are put.

      - **They** are <see windfalls>. They know all the garden’s history, but not what the tree
        wants. They give it freely, all at once, read out <see minutes>, and ask for the loan of
        someone’s legs. The eldest wears <see word>.
      - **Behind the bonfire,** a bare footprint points at a gap under the west wall.
      - **A root** as thick as a horse has heaved up the east wall. It has a pulse.
    exits:
      - {to: pond, text: A wicket with no handle on the other side, one_way: true}
      - {to: thicket, text: The gap under the west wall, hidden: true}
      - {to: old, text: A burrow beside the root, hidden: true}
  - id: thicket
    name: The thicket
    cast: burr
    read_aloud: >-
      Outside the wall, where the rubbish has washed through, wild pear has come up in a mass of
      thorns. There is a den in it, full of stolen spoons. A hard little fruit hits you on the ear.
    description: |
      The heir’s den.

      - **The thrower** is <see burr>, who has <see nose>. For meat, boots or a really good insult,
        she shows them the gap and the burrow.
      - **Thorns** hide the gap from anyone who is not on hands and knees.
    exits:
      - {to: stokehole, text: "The ditch, along the north wall"}
  - id: old
    name: The old garden
    cast: mother
    read_aloud: >-
      A ring of wall, caged over against the birds. A great pear tree grows up through the wreck of
      a four-poster bed. It is covered in small, neat scars. Ten feet up, two wet eyes open above a
      patch of green wax.
    description: |
      The first Ottilie, from whom every bud is cut.

      - **The wax** stops the mouth of <see mother>. Aumann put it there thirty years ago, when she
        first said, “Enough.” It peels off, and she tells them <see seedling>.
      - **She asks** to be destroyed: an hour with an axe (one tick), or a moment with oil. Fire
        brings Aumann and the Pleached at a run, from wherever they are.
      - **Among the roots** lies her wedding ring. She gives it as a token, and any Ottilie believes
        a message that comes with it.

npcs:
  - id: aumann
    name: Benedikt Aumann
    description: >-
      The head gardener, eighty-one, gentle with everything that he cuts. He offers intruders money,
      then arithmetic. “Sixteen, in forty years. A war would have that many before breakfast.”
    secret: >-
      The first stock was his daughter. If it can stop now, it need never have begun. He gives up
      the saw only if he is brought her head from the fruit room, or hears the tree say that the
      fault was hers.
    stats:
      Like: A veteran soldier, but slow
      Hits: 3
      Harm: 2, with the pruning saw
      Move: Whistles for the Pleached, which comes in d4 rounds
  - id: pleached
    name: The Pleached
    description: >-
      Six stocks on whom the bud did not take, woven arm through arm and gone to bark. It walks
      sideways, like a line of dancers, and closes into a ring.
    stats:
      Like: An ogre with six attacks, all grapples
      Hits: 6, one for each body
      Harm: 1, and held; it takes the held to the nursery
      Weakness: Flees from fire. Takes a minute to thread a doorway.
  - id: ninth
    name: The Ninth
    description: >-
      The reigning Ottilie, on the body of a carter named Matthis. Canker has reached her jaw. She
      thinks that she is the first, and that Josefa will buy forty more years. Given a new fact, she
      asks for a minute alone, and then helps. She holds the seal of Lauben.
    stats: {Like: A bedridden scholar, Hits: 1, Harm: None}
  - id: maiden
    name: The Maiden
    description: >-
      The tenth Ottilie, six months old and seventy-one. She has signed nothing. Told the truth and
      no more, she weeps, and then begins, slowly, to count the people whom a war would kill.
  - id: josefa
    name: Josefa Kresz
    description: >-
      Twenty-two, and can row the river in flood. She still has the left arm. She has listened to
      the Maiden all summer, and is furious to find that she likes her. “Is Mam cross?”
    stats: {Like: "A strong labourer, half asleep", Hits: 4, Harm: 1}
  - id: windfalls
    name: The Windfalls
    description: >-
      The eight who reigned before, too rotten to stand and too well grafted to die. They have been
      debating for years whether they were right. The vote is always four to four.
    stats:
      Like: Eight zombies that cannot rise
      Hits: 1 each
      Harm: 1, to anyone within reach who refuses them
      Wants: One to be carried to the pavilion, to tell the Ninth
  - id: wasps
    name: The wasps
    description: They have fed on the fruit for forty summers, and have picked up her manner.
    stats:
      Like: A swarm
      Hits: Weapons do nothing
      Harm: 1 each round, for d4 rounds
      Weakness: Smoke, or the pond. They stop to hear anything put as a petition.
  - id: burr
    name: Burr
    description: >-
      A seedling, nineteen years old, from a core that Aumann dropped. She has Ottilie’s nose,
      thorns along her forearms, and none of the virtues. She does not want to be Margravine. She
      might do it for a bed, for spite, or if just one of her mothers would ask her nicely.
    stats: {Like: A young thief, Hits: 3, Harm: "1, to anyone who grabs her"}
  - id: mother
    name: The Mother Tree
    description: >-
      The only Ottilie who has had forty years to think. “It was a good answer for one night. It has
      saved us from ever finding a better.”
    stats: {Like: A tree, Hits: 12, Harm: None}

clues:
  - id: key
    name: The stove house key
    found_in: [pavilion, house]
    description: One hangs at the Ninth’s waist, and her left hand will pass it over unasked. The other is under Aumann’s cup.
  - id: word
    name: The name Liese
    found_in: [house, fruit, burning]
    description: >-
      It is cut beside the top notch, written on the oldest label, and stitched on the first
      Windfall’s smock. It opens the lettered lock.
  - id: warrants
    name: Ten warrants
    found_in: closet
    reveals: again
    description: >-
      Each gives up one named subject to the knife, “this once, and never again”. Each has the same
      signature, and a tear stain in the same corner.
  - id: heads
    name: Nine labels
    found_in: fruit
    reveals: again
    description: The dates are four or five years apart. The last reads “Matthis, carter”.
  - id: minutes
    name: The Windfalls’ minutes
    found_in: burning
    reveals: [again, heir]
    description: >-
      Each was told that she was the first. Under other business, they complain of a girl who throws
      things, “with our nose”. It has never struck them that she counts.
  - id: nose
    name: A face off a coin
    found_in: thicket
    reveals: heir
    description: Burr’s profile is on all sixty of Dorota’s crowns. “Came out of a pip, didn’t I?”
  - id: seedling
    name: What the tree has heard
    found_in: old
    reveals: heir
    description: “Somebody steals my pears, and swears at me. I believe that I have a daughter.”

revelations:
  - id: again
    name: She signs every time
    description: The price is a life every few years, for ever, and no reigning Ottilie has known it.
  - id: heir
    name: There is an heir
    description: Any Ottilie who hears of Burr sees at once that the law would have to accept her.

handouts:
  - id: letter
    title: Josefa’s last letter
    style: letter
    found_in: gate
    text: |
      My dear Mrs Kresz,

      I am asked to write to you as a daughter might, and do so gladly; I am told that it is a
      comfort. I am very happy here. I have been unwell, but grow stronger daily, and by the last
      Sunday in September I am to be relieved of a swelling that has troubled me all summer.

      I hope that the ferry prospers. The toll is too low, and I shall look into it.

      Your affectionate ~~Ott~~ Josefa

      *Along the left edge, in soot, by a finger:* **MAM COME**
    secret: The Maiden wrote it, as a kindness to a bereaved subject. Tomorrow is the last Sunday.
  - id: daybook
    title: The gardener’s daybook
    style: diary
    found_in: house
    text: |
      **Mar 20.** Budded no. 16. Good stock, river bred.

      **Jun 2.** Eyes open. Told her the fever.

      **Aug 9.** Stock throwing up suckers, left side. Tied in. More poppy.

      **Sep 3.** That seedling in the spoons again. Shoud of pulled it when it was small.

      **Sep 27.** Head back tomorow first light. WAX BEFORE she bleeds. They come away clean if
      they are willing, either one.

      Oiled L’s lock.

tables:
  - id: abroad
    title: Abroad in the garden
    dice: d6
    rows:
      1: Every pear in sight drops at once, and rolls a little way towards them.
      2: A dozen wasps settle on a sleeve, spell out WHO, and wait. Answered rudely, they fetch the rest.
      3: Burr, on top of a wall, is fishing for their lantern with a hook. She runs for the thicket.
      4: A Windfall has dragged herself this far in a year. She asks the way to the pavilion.
      5: The Pleached is threading itself through the way that they came, one body at a time.
      6: Aumann, come back for his twine. He looks at their shoulders, and asks how old they are.
  - id: tastes
    title: What a pear remembers
    dice: d6
    rows:
      1: being six, and told that all those people are yours to look after
      2: three armies’ camp fires, seen from a sickbed
      3: a girl saying, “It’s all right, Father, I’m not frightened”
      4: soil being patted down, kindly, around your knees
      5: trying to shout through a mouthful of wax
      6: opening the granaries in a hard winter, and nobody dying at all
