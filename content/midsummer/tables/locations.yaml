title: Places in the Faewild
description: Roll when the path turns, or when somebody looks back.
dice: d66
audience: players
rows:
  11:
    name: The Drying Green
    text: >-
      Shadows hang pegged on lines between the pear trees, washed and dripping. One basket is empty,
      and has your initials on it.
  12:
    name: The Standing River
    text: It runs straight up, forty feet wide, with trout in it. The ferry is a ladder.
  13:
    name: The Orchard of Second Thoughts
    text: >-
      Each fruit holds something that you nearly said. The windfalls are muttering, and cannot be
      crossed without treading on a few.
  14:
    name: The Lost Property Hedge
    text: >-
      Nine miles of hawthorn, with a single glove on every twig. They point the way if asked, and
      grip if thanked.
  15:
    name: The Bluebell Deeps
    text: >-
      The flowers are ankle high at the edge, and then the ground shelves. A church spire sticks out
      of the middle.
    warnings: [drowning]
  16:
    name: The Unfinished Acre
    text: >-
      The trees are flat, the birds are pencilled in, and the grass has not been given a feel. Stay
      long and you start to lose detail.
  21:
    name: The Hob’s Kitchen
    text: >-
      A range, a dresser and a rag rug stand in open bracken. Any chore that you begin here was
      always your job.
  22:
    name: The Noon Well
    text: >-
      Midday is kept at the bottom, under a lid. A bucketful lights a mile of road and wakes
      everything along it.
  23:
    name: The Sleepers’ Lawn
    text: >-
      Long, soft hummocks lie in rows, rising and falling. Here and there a wristwatch shows through
      the turf, still going.
  24:
    name: The Stile of Years
    text: >-
      You come down on the far side ten years older. Climbing back does not undo it, though there
      are bones that suggest people try.
  25:
    name: The Swan Yard
    text: >-
      White hulls lie on the slips, ribs open, being feathered. The one that is ready to launch has
      a seat inside and no handle on the hatch.
  26:
    name: The Whispering Barley
    text: >-
      It repeats whatever was last said about you at home. The path through is narrow, and you must
      go in single file.
  31:
    name: The Wasp Library
    text: >-
      Every book has been chewed into one grey, humming globe the size of a barn. Any fact can be
      had from it, by sting.
    warnings: [insects]
  32:
    name: The Telephone Box
    text: >-
      It stands up to its waist in meadowsweet, lit and ringing. You can reach anyone, but only on a
      day when you let them down.
  33:
    name: The Giant’s Ear
    text: >-
      A smooth pink combe spirals down into the hill. It is the quickest way through, and what you
      say inside will be dreamed.
  34:
    name: The Salt Road
    text: >-
      A carter’s spill, one foot wide, runs off across the moor. Nothing of the Faewild can touch
      it, including the changed parts of you.
  35:
    name: The Mill of Hours
    text: >-
      The wheel turns in a dry race, grinding tomorrow morning into more of tonight. A thick enough
      branch might jam it.
  36:
    name: The Green Assize
    text: >-
      Twelve yews stand in two rows, facing a stump. Whoever sits down to rest is on trial for
      everything that they have ever picked.
  41:
    name: The Dew Works
    text: >-
      Thousands of thumb-sized labourers hang the drops by hand. One careless step ruins a month’s
      work, and they have a union.
  42:
    name: The Moulting Ground
    text: >-
      The gentry leave last year’s faces here, snagged on the gorse. Most are still good for an
      hour’s wear.
  43:
    name: The Drowned Fair
    text: >-
      Swingboats and lanterns turn at the bottom of a clear pool. Everyone down there is laughing,
      and there are no bubbles.
    warnings: [drowning]
  44:
    name: The Rehearsal
    text: >-
      Your own street has been built out of wicker and moss. Something at your window is practising
      your wave.
    warnings: [loss of identity]
  45:
    name: The Bridge of Hair
    text: >-
      It is plaited from every traveller who has crossed, and it is one traveller short of the far
      bank.
    warnings: [heights]
  46:
    name: The Honey Marsh
    text: >-
      Gold, warm and thigh deep, it keeps whatever stops moving. A Roman soldier looks up from it in
      excellent condition.
  51:
    name: The Rookery Exchange
    text: >-
      Names are traded overhead at a deafening pitch. Yours has been rising all evening, which means
      that somebody is buying.
  52:
    name: The Ice House
    text: >-
      Winter is chained up here until it is wanted, thin and polite in the straw. It asks only that
      you leave the door ajar.
  53:
    name: The Maypole
    text: >-
      The ribbons have been winding for centuries, and the dancers are bound in layers to the trunk.
      Three loose ends trail towards your feet.
  54:
    name: The Fallen Moon
    text: >-
      An old one lies in a quarry, soft as a puffball and faintly lit. Tunnel through it and you
      will shine for an hour.
  55:
    name: The Apology Garden
    text: >-
      Every plant shrieks when brushed, and must be begged pardon by name. Someone has swapped the
      labels.
  56:
    name: The Iron Patch
    text: >-
      A lost harrow rusts in a ring of dead ground, where it is drizzling and Tuesday. You can rest
      safely here for as long as you can bear it.
  61:
    name: The Hall of Leftovers
    text: >-
      The feast moved on a hundred years ago. The roast swan has been keeping the conversation going
      alone.
  62:
    name: The Backward Wood
    text: >-
      Oaks dwindle to acorns and leap into the air. Wounds close here, and so do friendships, in the
      order that they were made.
  63:
    name: The Kennels
    text: >-
      Sixty stalls stand open, the straw still warm. Over the last three, fresh nameboards have been
      primed.
  64:
    name: The Lantern Beds
    text: >-
      False lights are grown here under cloches, in order of size. The ripe ones look just like a
      porch lamp left on for you.
  65:
    name: The Thin Place
    text: >-
      The turf is worn through to a gauze, and a motorway shows far beneath. It will bear one
      person, walking softly.
    warnings: [heights]
  66:
    name: The Queen’s Footprint
    text: >-
      It holds a lake, a village and a small religion. The villagers have worked out where the other
      foot will come down, and are selling seats.
