title: Phase Two
game: quietus
authors: [Dreadpress contributors]
warnings: [gambling, addiction, poverty, betrayal, loss of control, body horror, paralysis]
pitch: >-
  The estate was never finished, and the money is gone. A couple drive out to look at the plot
  that should have been theirs, and to find out whether they are still a couple.

characters:
  - name: Orla Devaney
    description: >-
      Thirty-seven, a payroll clerk. She lost sixty-one thousand euro on her phone, mostly in bed,
      with the sound off. She has not placed a bet for two hundred and six days, and could not tell
      Funmi that either.
    fear: That she will be forgiven, and watched, for the rest of her life.
  - name: Funmi Adebayo
    description: >-
      Thirty-nine, a theatre nurse, in Ireland since she was twelve. She worked five Christmases
      for the deposit. She has lived at fourteen addresses, and has never been allowed to paint
      a wall.
    fear: That she wanted the house more than she wanted Orla, and Orla knew.

location: >-
  Heron’s Reach, County Leitrim: forty roofless shells, open drains, and bog on three sides. Their
  car has broken its axle in a manhole, and sleet is falling. Only the show home was ever
  finished. Its key is still under the pot.

yesterday: >-
  For a year Funmi has believed that their deposit went down with the builder. Then the liquidator
  answered her ninth letter. No deposit was ever paid.

questions:
  - Funmi, what have you already bought for the house, and where do you keep it?
  - Orla, there was one night when you had won it all back. What happened next?
  - What were you each going to do with the small bedroom?
  - What untidy habit of hers would you miss the most?

absent: >-
  Vytas, the watchman, who waved them through the fence and said that he would bring a tow rope.
  His van is in the drive, and his tea is steaming on its roof.

horror:
  name: The Linden
  description: |
    The show home has four bedrooms and one idea. It was photographed on a June day with people
    in it, and it has been trying to get back to that day ever since. It works through the
    brochure in order. Floors tilt, doors nudge, and cushions close on a hip, until everyone is
    standing correctly. Then there is a flash, and whatever was in the right position stays there.

    It has no voice except captions, which you should read warmly. While they hold a pose, neither
    woman feels any anger or shame. Let them notice what a rest that is. Show Despair as parts of
    the body that have set: a wrist, a tilt of the head, a smile.
  wants: To look like its pictures.

opening: >-
  The estate has never been connected to the mains. As one of them begins to say the unforgivable
  thing, the lamps come up softly, and the floor moves her eight inches to the left, where the
  light is better.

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
  - >-
    Get into the places that were never photographed. Behind the utility room door there is bare
    block, and the house is numb there.
  - Take down Vytas’s arm, and drag him out of frame. He knows which wall is only plasterboard.
  - Tear and redraw the brochure, so that the house must try to match a picture with an open door.
  - >-
    Have the row, all of it, with the real figures. It cannot pose a face that is crying properly.
    They may get out this way and still not leave together.

consequences:
  - A flash catches one hand, which will be holding an invisible wine glass from now on.
  - Whatever they put down is tidied away for good, starting with shoes.
  - One of them can speak only in captions until the other says something that hurts.
  - The furniture is seven-eighths size, to flatter the rooms. The house starts adjusting someone to fit.
  - >-
    Orla’s phone lights up with one free spin, for both their lives. If she tries it, she very nearly
    wins, and is offered another.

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
      The night she woke and saw the reels reflected in Orla’s glasses. She had an early shift.
      She shut her eyes, and took on more overtime.
    brings: The heavy shears from her work bag
    anxiety: 2

npcs:
  - name: Vytas Petrauskas
    description: >-
      Fifty-five. He plastered these houses, and stays on as watchman in the hope of his wages.
      He wants his tools back from the attic.
  - name: Bernie Gaffney
    description: A grandmother who once lost a farm. She wants Orla to do her own apologising.

handouts:
  - title: The brochure
    style: clipping
    text: |
      **THE LINDEN. Picture yourself here.**

      **A welcome in every detail.** Two coats in a bright hall.

      **Room to come together.** One woman chops. Another laughs.

      **Friendly neighbours.** A tall man waves from the patio.

      **Space to grow.** A small bedroom, the door ajar.

      **Leave it all behind.** A couple, fast asleep.

      **All yours.** A woman at a window, with one cup.

      *Reserve now for Phase Two. Actual contents may vary.*
    secret: >-
      It has been on their fridge for two years. Hand it over before play, and let them work out
      that it is a running order.

last_shot: >-
  An auctioneer’s website, the following spring. The Linden is offered in nineteen photographs.
  Ask each player what can be seen of their character in one of them, if only a coat.

names: [Declan Moran, Bisi Adebayo, Siobhán Keane, Thiago Prado, Noel Gilhooly, Anju Mathew, Maeve Tighe]
