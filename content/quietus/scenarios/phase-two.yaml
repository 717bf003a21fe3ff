title: Phase Two
game: quietus
authors: [Dreadpress contributors]
warnings:
  [gambling, addiction, poverty, betrayal, loss of control, body horror, paralysis, suffocation,
   corpses, captivity]
pitch: >-
  The estate was never finished, and the money is gone. A couple drive out to look at the plot that
  should have been theirs, and to find out whether they are still a couple.

characters:
  - name: Orla Devaney
    description: >-
      She does other people’s wages, and has never been a cent out. She lost sixty-one thousand euro
      on her phone, mostly in bed, with the sound off. She has not placed a bet for two hundred and
      six days, and could not tell Funmi that either.
    fear: Being forgiven, and watched, for the rest of her life.
  - name: Funmi Adebayo
    description: >-
      Five Christmases in the operating theatre went into the deposit. She has had fourteen
      addresses since Lagos, and has never been allowed to paint a wall.
    fear: She wanted the house more than she wanted Orla, and Orla knew.

location: >-
  Heron’s Reach, County Leitrim: fifty roofless shells, open drains, and bog on three sides. Their
  car has broken its axle in a manhole, and sleet is falling. Only the show home was ever finished.
  Its key is still under the pot.

yesterday: >-
  For a year Funmi has believed that their deposit went down with the builder. Then the liquidator
  answered her ninth letter. No deposit was ever paid.

questions:
  - Funmi, what have you already bought for the house, and where do you keep it?
  - Orla, there was one night when you had won it all back. What happened next?
  - What were you each going to do with the small bedroom?
  - What untidy habit of hers would you miss the most?

absent: >-
  Vytas, the watchman, waved them through the fence and promised to follow with a tow rope. They
  have been blaming him for an hour, which has been a help. He got to the show home before they did.

horror:
  name: The Linden
  description: |
    The show home has four bedrooms and one idea. It was photographed on a June day with people
    in it, and it has been trying to get back to that day ever since. It works through the
    brochure in order. Floors tilt, doors nudge, and cushions close on a hip, until everyone is
    standing correctly. Then there is a flash, and whatever was in the right position stays there.

    It has no voice except captions, which you should read warmly. While they hold a pose, neither
    woman feels any anger or shame. Let them notice what a rest that is. Each Despair sets some part
    of a body: a wrist, a tilt of the head, a smile.
  wants: To look like its pictures.

opening: |
  > [!READ-ALOUD]
  > The door shuts out the sleet. It smells of new carpet, and you can just make out a bowl of
  > lemons. The estate has never been connected to the mains, so you stand dripping in the dark, and
  > there is nothing left to do but talk about it. Funmi, what do you say?

  Let the row begin. As one of them reaches the unforgivable thing, the lamps come up softly, and
  the floor moves her eight inches to the left, where the light is better.

signs:
  - >-
    **“A welcome in every detail.”** Their wet coats have been hung up, and are now beige. It is
    night outside the door, and June in all the windows.
  - >-
    **“Room to come together.”** The kitchen island has herded them to one corner. Funmi is holding
    a knife and a wax pepper. Orla’s head is tipped back, and she cannot stop laughing.
  - >-
    **“Friendly neighbours.”** Vytas is on the patio with one arm raised. The man in the picture is
    taller, and the house has been seeing to that. His eyes follow them.
  - >-
    **“Space to grow.”** The small bedroom is exactly as they each described it. In the wardrobe,
    stacked flat, are the last couple who came in out of the rain.
  - >-
    **“Leave it all behind.”** They are in the bed, forehead to forehead, and have not been so close
    for months. The duvet is tightening. Neither needs to breathe for the picture.
  - >-
    **“All yours.”** The back cover shows one woman. The house opens the cupboard under the stairs,
    and waits to learn which of them is clutter.

ways_out:
  - Make a mess faster than it can tidy. Funmi might begin by painting a wall.
  - Get into the places that were never photographed, where the house is numb.
  - Take down Vytas’s arm, and drag him out of frame. He knows which wall is only plasterboard.
  - Tear and redraw the brochure, so that the house must try to match a picture with an open door.
  - >-
    Have the row, all of it, with the real figures. It cannot pose a face that is crying properly.
    They may get out this way and still not leave together.

consequences:
  - A flash catches one hand, which will be holding an invisible wine glass from now on.
  - Whatever they put down is tidied away for good, starting with shoes.
  - One of them can speak only in captions until the other says something that hurts.
  - >-
    The furniture is seven-eighths size, to flatter the rooms. The house starts adjusting someone to
    fit.
  - >-
    Orla’s phone lights up with one free spin, for both their lives. If she tries it, she very
    nearly wins, and is offered another.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - show: opening
  - {show: signs, heading: The six photographs}
  - heading: Taking a picture
    run_sheet: true
    text: >-
      Read the caption, and tell each player what has moved her. Then count down slowly from five.
      Spoiling the pose before the flash is a <see tense>, and a <see desperate> in the last two
      pictures. Hope is at stake if they spoil it by one of the <see ways_out as ways toward Hope>.
      Whoever just holds the pose suffers a consequence. Either way the house lets them go, and they
      have a few minutes to explore, and find any hidden door that they look for. After the sixth,
      it retakes the spoilt ones, with no pause between.
  - {show: locations, heading: The accommodation}

locations:
  - name: The hall
    description: >-
      The front door is now a very good photograph of one. The cupboard under the stairs goes back
      further than the house does.
    exits: [The kitchen, The landing]
  - name: The kitchen
    description: No tap is plumbed in and no drawer opens, but the knife is real.
    exits:
      - The patio
      - {to: The utility room, text: A door that the photographer stood in front of, hidden: true}
  - name: The patio
    description: >-
      Bright and windless. The lawn runs for four yards, and then slopes up and is the sky.
    cast: Vytas Petrauskas
  - name: The landing
    description: >-
      Four bedroom doors. Only the two that are in the brochure have anything behind them: the small
      bedroom, and the one with the double bed.
    exits:
      - {to: The attic, text: "A hatch, painted over", hidden: true}
  - name: The utility room
    description: >-
      Never photographed. Bare block, bitter cold, and the sound of sleet. In here they are as angry
      as they really are.
  - name: The attic
    description: >-
      Never photographed. Vytas’s lump hammer, everything that has been tidied away, and roofing
      felt with no slates on it.

npcs:
  - name: Vytas Petrauskas
    description: >-
      He plastered these houses, and stays on as watchman in the hope of his wages. He wants his
      tools back from the attic.
  - name: Bernie Gaffney
    description: A grandmother who once lost a farm. She wants Orla to do her own apologising.

scars:
  - character: Orla Devaney
    memory: >-
      The day the builder failed. Funmi wept on the kitchen floor, and Orla held her, and thought,
      “I’ve got away with it.”
    brings: The notebook in which she has since written down every euro
    anxiety: 2
  - character: Orla Devaney
    memory: >-
      Her first meeting, when she got as far as the car park and lost four hundred there. A woman
      knocked on the window, and waited.
    brings: Bernie, her sponsor, who will drive anywhere at any hour
    anxiety: 2
  - character: Funmi Adebayo
    memory: >-
      The eviction when she was twenty, and her mother went back in to mop, so that the landlord
      would not think badly of them.
    brings: A tester pot of yellow paint, carried from flat to flat
    anxiety: 2
  - character: Funmi Adebayo
    memory: >-
      The night she woke and saw the reels reflected in Orla’s glasses. She had an early shift. She
      shut her eyes, and took on more overtime.
    brings: The heavy shears from her work bag
    anxiety: 2

handouts:
  - title: The Linden
    style: leaflet
    text: |
      Picture yourself at Heron’s Reach.

      **A welcome in every detail.**\
      Two coats in a bright hall.

      **Room to come together.**\
      One woman chops. Another laughs.

      **Friendly neighbours.**\
      A tall man waves from the patio.

      **Space to grow.**\
      A small bedroom, the door ajar.

      **Leave it all behind.**\
      A couple, fast asleep.

      **All yours.**\
      A woman at a window, with one cup.

      *Reserve now for Phase Two. Actual contents may vary.*
    secret: >-
      It has been on their fridge for two years. Put it on the table before play, and let them work
      out that it is a running order.

last_shot: >-
  An auctioneer’s website, the following spring. The Linden is offered in six photographs. Ask each
  player what can be seen of their character in one of them, if only a coat.

names: [Declan Moran, Bisi Adebayo, Siobhán Keane, Thiago Prado, Noel Gilhooly, Anju Mathew, Maeve Tighe]
