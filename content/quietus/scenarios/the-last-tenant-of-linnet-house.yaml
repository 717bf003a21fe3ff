title: The Last Tenant of Linnet House
game: quietus
authors: [Dreadpress contributors]
warnings:
  [dementia, death of a parent, grief, stalking, abuse, memory loss, drugs, captivity, injury,
   heights, claustrophobia, poverty]
pitch: >-
  Ninety-five flats have been emptied so that the cladding can come off. In the ninety-sixth, a man
  has until morning to pack up after his mother, whom he lost slowly and then all at once.

characters:
  - name: Kalin Stoyanov
    description: >-
      He drove a bus until caring took all his hours. He came to London from the Rhodope mountains
      at fifteen, and has a boy’s Bulgarian. When Radka’s English went, it was all that they had.
      She died forty days ago. Lately he has been mislaying things.
    fear: It runs in families.

location: >-
  Flat 96, on the sixteenth floor. Scaffolding and white sheeting cover every window, and the lifts
  have been switched off. There is one stair. The flat is half in boxes, and everything still wears
  the label that he made for her, in two alphabets: CUPS, TOILET, KALIN’S ROOM (YOUR SON).

yesterday: >-
  The council gave him his final notice and the key to a studio in another borough. He put the key
  somewhere safe. This morning he found it in the fridge.

questions:
  - What was Radka like at fifty? What could she do better than anyone?
  - What was the very first sign, the one that you both laughed about?
  - When she no longer knew you, who did she take you for, and did you play along?
  - >-
    She left bread behind the cooker for the *stopan*, the spirit who keeps a house. What did she
    say that he looked like?
  - >-
    On the worst nights you slept straight through, and in the morning she was clean and calm. How
    did you explain that?
  - What did you once do to keep her safe that you would hate to have done to you?
  - Tell me five things that you are sure of. I am going to write them down.

absent: >-
  Blessing, the fire warden, walks the stair every hour with an air horn, for his sake alone. She
  always raps on the letter box. She has missed two rounds.

horror:
  name: Mr Noakes, from 95
  description: |
    Dennis Noakes nursed his wife for fourteen years, and was evicted the month after she died. He
    got as far as the service duct. He has lived for six years in the gap behind the kitchens, and
    he came out at night, by the panel behind the cooker, because he heard a woman who needed
    turning. Radka called him the stopan, and fed him. He put a little of her medicine in Kalin’s
    cocoa, so that the poor man could rest.

    He was wonderful with her. Since the funeral he has had nobody to look after, and so he has been
    moving Kalin’s things.

    He is grey, barefoot and very strong in the forearms. He never argues. He agrees, distracts, and
    tries again in a minute, just as Kalin used to. With each Despair, cross out one of the five
    sure things, and have Noakes explain how it really was. Kalin is not ill. At the fifth he is put
    to bed, and the dose is too much.
  wants: Somebody who cannot manage without him.

opening: |
  > [!READ-ALOUD]
  > You wake in her chair, with a blanket tucked round your knees. You don’t remember a blanket. The
  > boxes that you packed this evening are flat against the wall, and everything is back on the
  > shelves. There is a new label on the front door, in capitals very like your own. It says NOT
  > THIS ONE.

  Let him search for as long as he likes. Show nobody until the third step.

signs:
  - >-
    **Doubt.** His shoes are in the oven. His phone has a new code. On the table is a pill organiser
    with his name on it, and the first half of the week is empty.
  - >-
    **Evidence.** In the flour tin he finds <see her-list as her list>. The cooker slides out
    easily, on runners that somebody has waxed.
  - >-
    **The visit.** A man is in the kitchen, buttering toast. “It’s Dennis, Kalin. I come every day.
    No, that’s all right, you don’t have to remember.”
  - >-
    **The way down.** The stair is packed solid with the neighbours’ furniture. Noakes follows at a
    stroll. “Where are we off to? Shall we have our tea first?”
  - >-
    **The gap.** A mattress, a spyhole into each room, and <see night-book as the night book>.
    Beyond it is a flat on no plan, with a cot bed, and straps padded with her cardigan.
  - >-
    **Bedtime.** The contractors will seal the tower at eight, and believe it to be empty. Noakes
    has stopped smiling, as one does. “I’m very tired, Kalin. Please don’t make me hold you.”

ways_out:
  - Be a good patient. Keep the tablet under his tongue, as she did, and watch where the keys go.
  - Crawl down the duct to the twelfth floor, and let Blessing tell him what day it is.
  - Cut through the sheeting and climb down the scaffold, taking nothing of hers.
  - >-
    Ask Noakes when he last slept, and thank him. Nobody ever thanked either of them. He may sit
    down for a moment, and he has been awake for forty days.

consequences:
  - It was in the water, too. He loses an hour, and comes round shaved.
  - He shouts from a window, and a man far below waves back kindly. They have been told about him.
  - Noakes takes his wrist in the approved hold, and something in it parts.
  - He reaches for a word in English, from plain fright, and it is not there. Noakes makes a note.
  - Noakes tells him her last words. Kalin was asleep in the next room, because of the cocoa.

npcs:
  - name: Blessing Eze
    description: >-
      On her second job of the day, and locked in the bin room on the twelfth floor. She has the air
      horn and a signed sheet of every conversation that they have had. She will not go home until
      Kalin is counted out.

scars:
  - character: Kalin Stoyanov
    memory: >-
      The Saturday he found her on her knees by the cooker with a slice of bread, saying that the
      man was hungry. He said, “There is no man, Mamo,” until she cried and agreed.
    brings: Her bread knife, which he hid that day on top of the cupboard
    anxiety: 2
  - character: Kalin Stoyanov
    memory: >-
      The night he walked out and rode the buses until dawn. He came home to find the warden on the
      landing, and his mother asleep, tucked in, her hair plaited. Blessing said that she had never
      gone inside.
    brings: Blessing, who did not report him
    anxiety: 2

handouts:
  - id: her-list
    title: A list in her handwriting
    style: note
    text: |
      THINGS NOT TO LOSE

      1. Tablets, the white with breakfast.
      2. The tall one is Kalin. He is tired, not angry.
      3. Аз съм Радка. I am Radka.
      4. The other one is not Kalin.
      5. The other one is real. Be polite.
      6. Tell Kalin not to drink the cocoa. There is plenty of time.
    secret: She wrote the first three in the week of her diagnosis. The rest are in a worse hand.
  - id: night-book
    title: The night book
    style: diary
    text: |
      **3 Feb.** R. turned at 1 and 4. Sang. Son slept well (half a tablet).

      **9 Feb.** R. passed at 3.20, holding my hand. Did her hair. Left her for the son to find.

      **10 Feb.** Nothing to do.

      **11 Feb.** Nothing to do.

      **2 Mar.** Son left the gas on! Only once, but it is how Jean started.

      **3 Mar.** Helped it along.
    secret: Give it to him when he first gets behind the wall.

last_shot: >-
  The tower, reclad, with new families in it. On the sixteenth floor a young mother wakes in a
  panic, because the baby has not cried all night. He is fast asleep, and somebody has changed him.

names: [Jean Noakes, Lelya Tsveta, Mr Haddad from 91, Joanne from Housing]
