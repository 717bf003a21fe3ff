title: To Be Called For
game: forensic-fable
authors: [Dreadpress contributors]
warnings:
  - grief
  - death of a partner
  - death
  - memory loss
  - discrimination
  - police
  - road accidents
  - stalking
  - needles
  - violence
pitch: >-
  The best tailor in Culverhithe has left his shop with the iron still warm. Everyone who liked him
  is sure that they have no idea where he went.

briefing: >-
  Culverhithe, Monday 7 March 1955. Leopold Adler, tailor, of Needle Passage, has been gone for a
  week. The police have taken no report. His oldest customer, a Mr Thursday, has gathered you at the
  shop. He was burnt in the convoys, he explains, and apologises for the bandages. He puts twenty
  pounds on the counter. “He has not been well, and he ought not to be alone. You needn’t approach
  him. Just bring the address to the Station Hotel.”

characters:
  - name: Rukhsana Mirza
    description: >-
      Five years ago, Adler was the only tailor who would apprentice her. He sent her on paid
      holiday in November, and has kept the door locked against her since.
    skill: 4
    stamina: 7
    now: Coat maker
    then: Mill hand
    pastime: Detective novels
    marks: [now, now, then, pastime]
    carries: Twelve-inch shears (d3 damage), a magnet for pins, the shop key.
  - name: Con Devlin
    description: >-
      He finds people for money and seldom asks what happens next. Once he read about it in the
      paper. Adler made his funeral suit, and never sent the bill.
    skill: 3
    stamina: 9
    now: Enquiry agent
    then: Military policeman
    pastime: Boxing
    marks: [now, then, pastime]
    carries: A service revolver (d6 damage), six different business cards.
  - name: Dr Hedy Blum
    description: >-
      She left Vienna on the same train as Adler, and has played chess with him weekly ever since.
      It is his move. She is starting to see how little she has asked him.
    skill: 5
    stamina: 5
    now: Dispensing chemist
    then: Physician
    pastime: Chess
    marks: [now, then, then, pastime, pastime]
    carries: Smelling salts, a flask of hot coffee, a pocket chess set.

truth: >-
  For nine years Adler loved a ferry steward who sailed under borrowed papers and came on
  Thursdays. In November a lorry killed him. Shown the body by Sergeant Cobbold, and afraid of
  prison, Adler said, “I never saw him before.” The man was buried nameless. Adler finished his last
  order and talked to it, and <see the-good-suit> got up. Every memory told to it alone becomes its
  own, and Adler loses it. It is the client. Adler is hiding in the Corporation Baths with the last
  thing it needs: the true name, Evariste Laronde. What is shared with the living cannot be taken.
  If he claims his dead before witnesses, the suit is only cloth.

clocks:
  - name: Until Thursday
    description: They have time for two scenes a day.
    steps:
      - Monday. The Offcuts ride out of the shop in somebody’s turn-ups, and report every night.
      - Tuesday. Cobbold raids the Blue Teapot and takes the name of everyone in it.
      - Wednesday. The suit visits Mrs Quaye. She loses her husband’s last words.
      - Thursday, ten at night. The baths are drained for cleaning, and the floors dry. It walks in.

npcs:
  - id: adler
    name: Leopold Adler
    stats: {Skill: 3, Stamina: 4, Damage: 1}
    description: >-
      A precise man in a borrowed towel. He measures people by eye while they talk. “I am not
      lost. I went to some trouble.”
    secret: He knows that he was happy for nine years, as one knows the date of a battle.
  - id: thursday
    name: Mr Thursday
    stats: {Skill: 8, Stamina: 5, Damage: d3}
    description: >-
      Beautifully dressed, with a St Lucian lilt and a way of tilting his head. “Leo takes his tea
      with jam. Did you know that? I know that.”
    secret: He is the suit. He never lies about loving Adler, and does not know his own first name.
  - id: quaye
    name: Mrs Dolly Quaye
    description: >-
      Widow of a Gold Coast seaman. Her café has a back room where men may dance together. “I’m very
      unobservant. It’s taken years.”
    secret: She sends Adler his dinner every day, and suspects the investigators of being police.
  - id: pask
    name: Constable Pask
    stats: {Skill: 5, Stamina: 6, Damage: d3}
    description: The coroner’s officer, young and sleeping badly. “Somebody ironed that man’s shirt.”
    secret: He saw Adler’s face in the mortuary, and left it out of his notes.
  - id: mungo
    name: Mungo Tait
    description: >-
      The municipal gravedigger, who calls his numbered dead by names of his own. “That’s Admiral.
      He gets visitors.”
  - id: ferris
    name: Mr Ferris
    description: >-
      Chief steward of the night boat, with a cloth over his arm even ashore. “I sign on what I’m
      told. Peter King, it said.”
    secret: He sold the dead man his papers, and has kept his wages in an envelope ever since.

foes: [the-good-suit, the-offcuts, sergeant-cobbold]

scenes:
  - id: shop
    name: The shop
    start: true
    cast: [thursday]
    read_aloud: >-
      Your client leaves, stepping carefully round a puddle. In the back room two armchairs face
      each other, and only one has a dent in it. The tailor’s dummy is bare. Something small runs
      under the bench.
    description: >-
      Whoever moves the bench uncovers <see the-offcuts>, and makes a <see grip>. Some always get
      into someone’s clothes; mention a loose thread in every scene until they are shaken out. On
      the mat are a menu from the Blue Teapot and a card from Sergeant Cobbold, marked “Friday,
      without fail.”
    leads_to: [cafe, station, hotel]
  - id: cafe
    name: The Blue Teapot
    cast: [quaye]
    read_aloud: >-
      As the bell rings, a gramophone stops somewhere behind the wall. The woman at the urn looks at
      your shoes, and then at you. “We’ve only got buns,” she says.
    description: >-
      Mrs Quaye talks to anyone who speaks of Adler with affection. She knew his friend as Peter
      King, and thinks that he went back to sea. Midway, <see sergeant-cobbold> calls for his weekly
      bribe. Anyone who stands up to him earns the back room’s help, and his attention. Remind the
      table that these men face prison if they are named.
    leads_to: [station, hotel, ferry]
  - id: ferry
    name: The night boat
    cast: [ferris]
    read_aloud: >-
      The saloon is laid for a crossing that is six hours off. On the last peg in the pantry hangs
      one white jacket that fits far better than the rest.
    description: >-
      Ferris talks once he is sure that they are not from the shipping line. Peter King went ashore
      one Thursday in November with a jar of jam, and missed the tide. Last week he came back for
      his post, in bandages, and asked Ferris what his name had been before. Ferris never knew. As
      they leave, the jacket turns on its peg to watch them go: a <see grip>.
    leads_to: [station, hotel]
  - id: station
    name: The coroner’s office
    cast: [pask]
    read_aloud: >-
      Unclaimed effects are kept in shoeboxes. The constable takes one down without having to look
      for it. Inside are a comb, two cinema tickets, and a jar of cherry jam, unbroken.
    description: >-
      Pask gives them the report. He can amend the register on one signed identification, and would
      accept the word “friend”. <see sergeant-cobbold> stops them on the stairs. He has been
      blackmailing Adler since November on the strength of a tailor’s label, and offers ten pounds
      for the address. If refused, he follows them.
    leads_to: [cemetery, cafe]
  - id: cemetery
    name: Plot 212
    cast: [mungo]
    read_aloud: >-
      The paupers lie by the gasworks wall, under iron pegs. One peg is hung with buttonholes:
      fourteen carnations, made of lining silk.
    description: >-
      Mungo has seen two mourners. One comes weekly, lately only in the rain, and cannot speak. The
      other comes at dusk, lies down on the grave, and asks it questions. Anyone who waits sees Mr
      Thursday do so, and go quite flat: a <see grip>.
    leads_to: [hotel, cafe]
  - id: hotel
    name: The Station Hotel
    cast: [thursday]
    read_aloud: >-
      Room nine has no luggage, and the bed has not been slept in. From inside the wardrobe, a
      pleasant voice says, “One moment. I wasn’t expecting anyone.”
    description: >-
      Whoever opens the wardrobe finds him on a hanger, and makes a <see grip>. He is not ashamed:
      “He wanted him back, and I am very nearly finished. Is that so bad?” He asks each visitor
      about someone they have lost. Whoever tells him, alone, what they have told nobody else,
      forgets it. He fights only if attacked. If they give him the address, he waits for Thursday
      and the dry floors.
    leads_to: [cafe, station, fitting]
  - id: baths
    name: The Corporation Baths
    cast: [adler]
    needs: [steam]
    read_aloud: >-
      In the hottest room a thin man is mending towels. His lips are moving, the same few syllables
      over and over. He sees you and stops. “Who is paying you?” he says. “And did you shake out
      your clothes?”
    description: >-
      The attendant admits friends of Mrs Quaye, at any hour. Others must pass a <see mettle>, or
      come back tomorrow. If the Offcuts ride in with them, the suit learns the address, and waits
      for Thursday. Adler tells what he did at the mortuary; that memory he never gave away. He
      dares not say the name, in case saying is what loses it. He will go to the grave if they show
      him that sharing is safe and offer an answer to Cobbold: witnesses, Pask’s discretion, or a
      ticket abroad. Do not roll for this. Telling them the name keeps it safe, but only the
      graveside stops the suit. He is tempted, too. “It has his laugh. I would not know, now, but I
      am told so.”
    leads_to: [naming, fitting]
  - id: naming
    name: The name
    ending: true
    cast: [adler, thursday, pask, mungo]
    needs: [shared, denied]
    read_aloud: >-
      It is a dry, bright morning, and you had hoped for rain. Someone is already standing at the
      grave, with his hat in his hand. “Leo,” he says. “Just whisper it.”
    description: >-
      <see the-good-suit> lunges, and its bandages come away: everyone makes a <see grip>. Adler
      needs three rounds to find his voice. Each round, one investigator makes an <see attack> to
      hold it off, and no weapon deals it more than 1. On a second failure it carries him away to
      the drained baths: go to <see fitting>. Cobbold comes too, if he followed, but retreats before
      three people willing to give their names. Then: “He is Evariste Laronde, of Soufrière, and I
      knew him.” The suit says, “Oh,” and folds. The memories do not return, but they are stitched
      in the lining, and can be read. Ask who helps him write to Evariste’s mother.
  - id: fitting
    name: The last fitting
    ending: true
    cast: [adler, thursday]
    read_aloud: >-
      The boilers are out and the tiles are dry. Footsteps come down the length of the empty pool,
      making hardly any sound.
    description: >-
      Come here on Thursday night if Adler is still hiding. If they never found him, Mrs Quaye sends
      for them. Relighting a boiler takes two rounds and a <see mettle>, or one round more on a
      failure. The steam gives an advantage on every <see attack>. No weapon deals
      <see the-good-suit> more than 1, but at 0 Stamina in the steam it is destroyed, with all that
      it remembers. Adler keeps a name, and may yet forgive them. If they lose or stand by, he
      whispers. The bandages fall from a warm, living face, and everyone makes a <see grip>. Adler
      asks politely who the gentleman is. It tips its hat and leaves to catch a boat. It has just
      remembered its mother.

clues:
  - id: order
    name: The order book
    found_in: [shop]
    description: >-
      Nine years of fittings for “Mr Thursday”, never charged. The last suit, charcoal worsted, is
      marked “to be called for”. The client was wearing it. Beside 18 November the pen has gone
      through the page.
    leads_to: [station]
  - id: notes
    name: Notes to himself
    found_in: [shop]
    description: Dozens, pinned inside the cupboard, in Adler’s hand. Give them the latest.
    leads_to: [cafe]
  - id: dinner
    name: The dinner basket
    found_in: [cafe]
    roll: A <see mettle> to follow it, unless they stood up to Cobbold.
    description: It goes out at noon, and comes back with the napkin damp and smelling of carbolic.
    reveals: [steam]
  - id: story
    name: The story he kept
    found_in: [cafe, baths]
    description: >-
      By February Adler had forgotten his friend’s face. Yet he still had the day they got stuck on
      the big wheel, the one story that he had also told Mrs Quaye.
    reveals: [shared]
  - id: locker
    name: The steward’s locker
    found_in: [ferry]
    roll: A <see mettle>, to open it while Ferris is counting spoons.
    description: >-
      A snapshot of two men on a big wheel. One is Adler. The other tilts his head exactly as the
      client does, and has no burns at all.
    reveals: [client]
  - id: label
    name: The label
    found_in: [station]
    description: >-
      The dead man’s jacket was Adler’s work. “He said he’d never seen him,” says Pask. “Then he
      straightened the collar.”
    reveals: [denied]
    leads_to: [cemetery]
  - id: measures
    name: The same measurements
    found_in: [station]
    roll: A <see mettle>, to match the mortuary’s figures with the order book.
    description: Mr Thursday’s chest, sleeve and dropped left shoulder were buried in November.
    reveals: [client]
  - id: silk
    name: Fourteen carnations
    found_in: [cemetery]
    description: Each is stitched inside, very small, with the words “I did know you.”
    reveals: [denied]
  - id: towel
    name: The newest flower
    found_in: [cemetery]
    description: >-
      A fifteenth has blown against the wall. It is made of towelling, with part of a woven word:
      RPORATION BA.
    reveals: [steam]
  - id: dusk
    name: The visitor at dusk
    found_in: [cemetery]
    description: >-
      “Leaves no prints,” says Mungo. “Keeps asking Admiral what he’s called. Ran like a hare when
      it came on to rain.”
    reveals: [client]
  - id: lining
    name: The lining
    found_in: [hotel]
    description: >-
      There is nobody inside the suit. Its lining is embroidered with hundreds of evenings, in
      Adler’s words. A space is left at the collar.
    reveals: [client]
  - id: wheel
    name: What it cannot keep
    found_in: [hotel]
    description: >-
      “There’s one about a fairground that won’t stay in. He’d told some woman.” It adds that it has
      searched every building in town but one, which is too damp.
    reveals: [shared, steam]

revelations:
  - id: denied
    name: Adler denied him
    description: The man in plot 212 was his partner, and he did not dare to say so.
    leads_to: [cemetery]
  - id: client
    name: The client is the suit
    description: It is built of Adler’s memories, and has hired them to fetch the last.
    leads_to: [hotel]
  - id: steam
    name: He is at the baths
    description: It is the one place in town where wool cannot follow.
    leads_to: [baths]
  - id: shared
    name: Shared memories are safe
    description: It can take only what no other living person has been told.

handouts:
  - id: note
    title: Pinned inside a cupboard
    style: note
    found_in: [shop]
    text: |
      Leopold. You have read this before.

      There are two cups because there were two cups. You did not buy the record, but you like it.
      The scar on your thumb is from a picnic. Dolly knows about the big wheel.

      You have one left. Do not get it out to look at it.

      Bed by nine. No talking.
    secret: Give this when they search the back room.
  - id: unknown
    title: Unidentified person, no. 212
    style: report
    found_in: [station]
    text: |
      Male, about 45, <redact West Indian, probably a seaman>. Struck by a lorry in fog, Dock Road,
      18 November, 6.50 p.m. No papers. Well cared for.

      Viewed by <redact L. Adler, tailor>, who stated that he had never seen the deceased.
      Sgt Cobbold to <redact keep an eye on this witness>.

      Buried at public expense.
    secret: Pask will supply the missing words out of doors.
  - id: menu
    title: The Blue Teapot
    style: leaflet
    found_in: [shop]
    text: |
      **Mrs D. Quaye, proprietress**

      Tea 3d. Buns 2d. Groundnut stew, Fridays, 1s. 6d.

      **Dinners sent out, any distance, no questions**

      The back room is closed for repairs, and has been since 1948.
    secret: It is on the mat.
  - id: wire
    title: Post Office Telegram
    style: telegram
    text: |
      NO HURRY BUT HE FEELS THE COLD STOP HAS HE SAID ANYTHING ABOUT ME STOP THURSDAY
    secret: A boy brings this on Tuesday, wherever they are. They had told nobody where that would be.
