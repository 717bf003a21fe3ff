title: Fae
description: >-
  Roll when someone is waiting round the bend, and let them be civil about what they want.
dice: d66
audience: players
rows:
  11:
    name: Mrs Candlewick
    text: >-
      A stout moth in a bed jacket, who knows every light in the country. She wants to be taken to
      the one inside a fridge.
    warnings: [insects]
  12:
    name: The Under-Sheriff of Dusk
    text: >-
      He is a long violet shadow with a chain of office, and he is six hours late in falling. He
      wants someone else to blame in writing.
  13:
    name: Tom Tolerable
    text: >-
      He has made himself up to look human, working from a description. He wants an honest opinion,
      and has buried those who gave one.
  14:
    name: The Dowager Pike
    text: >-
      She is wheeled about in a tin bath by two exhausted otters. She wants the hook out of her lip,
      though it is all that keeps her promises in.
  15:
    name: Little Arrears
    text: >-
      A knee-high clerk who has followed your family for nine generations. He wants back the cup of
      milk that was borrowed, with the interest.
  16:
    name: The Misses Hemlock
    text: >-
      Three tall sisters in white lace share one purple-blotched stalk. Each wants you to cut the
      other two.
    warnings: [poison]
  21:
    name: Old Sixpence
    text: >-
      He used to collect teeth, and is now mostly built of them. He wants one wisdom tooth, to see
      what it is like.
    warnings: [teeth]
  22:
    name: The Knight of the Wet Grass
    text: >-
      Rust and cuckoo spit hold his armour together. He wants to lose a duel and go home, but cannot
      help being superb.
  23:
    name: Perhaps
    text: >-
      A hare, when looked at, and a woman in grey the rest of the time. She wants you to decide, and
      will bite if you choose wrongly.
  24:
    name: The Bellfounder
    text: >-
      A toad with scorched hands, who casts harebells. He wants a real scream to tune the tenor by.
  25:
    name: Lady Anon
    text: >-
      Her face slides out of your memory as you look. She wants to be recognised, and will open any
      gate for someone who truly does.
  26:
    name: Jack-Behind-the-Door
    text: >-
      He carries his own door, and you only ever see his fingers round the edge. He wants to be
      invited in somewhere, and anywhere of yours will do.
  31:
    name: The Tithe Pig
    text: Gilded, garlanded and well read, he is to be served at dawn. He wants an understudy.
    warnings: [animal harm]
  32:
    name: Nan Tangle
    text: >-
      She knots sleepers’ hair, and can read where each knot has been. She wants to comb out the
      road that you came by, and keep it.
  33:
    name: The Ambassador from Autumn
    text: >-
      He is brown at the edges, and has been waiting for an audience since May. He wants one leaf
      smuggled into the Queen’s bed.
  34:
    name: Brother Slowworm
    text: >-
      A bronze, legless hermit who has heard about sin and cannot manage any. He wants to buy one of
      yours, and you will forget why it was wrong.
  35:
    name: The Understudy
    text: It walks a pace behind you, moving its lips. It wants just five minutes in the part.
    warnings: [loss of identity]
  36:
    name: Madam Gall
    text: >-
      She is a swelling on an oak, with a very sweet voice. She wants to lay a small idea in you,
      and says that you will hardly feel it hatch.
    warnings: [parasites]
  41:
    name: The Last Wolf in England
    text: >-
      He came here to retire, and wears spectacles. He wants to hear that he is missed, and he can
      smell a lie.
  42:
    name: Pin and Needle
    text: >-
      These twins live in whichever limb you have been sitting on. They want a leg of their own, and
      will guide you anywhere on it.
  43:
    name: The Cartographer Royal
    text: >-
      A snail as big as a hayrick, whose trail becomes the road. She wants a place that she has not
      heard of, and you will not find it again.
  44:
    name: Goodman Puffball
    text: He is round, pale and close to his time. He wants to be carried to the border and kicked.
    warnings: [rot]
  45:
    name: The Weeping Usher
    text: >-
      He has a list, and a face worn into channels. He wants to show you to your seats for a
      funeral, and cannot yet say whose.
  46:
    name: Her Grace the Mayfly
    text: >-
      She was crowned at noon and is now very old. She wants one of your days, any dull one, to
      double her reign.
    warnings: [insects]
  51:
    name: The Horse That Is Fine
    text: >-
      It stands by the ford, dripping, with room on its back for exactly three. It wants you to stop
      listening to rumours.
    warnings: [drowning]
  52:
    name: Uncle Smoke
    text: >-
      He sits on the far side of any fire, wherever you move. He wants a story that you have never
      told, and will tell it everywhere.
  53:
    name: The Glover
    text: >-
      She has beautiful manners and forty pairs of hands in a sample case. She wants to borrow yours
      overnight, to take a pattern.
  54:
    name: Nobody’s Dog
    text: >-
      Black, calf-sized and saucer-eyed, he is an omen of death and cannot help it. He wants to come
      with you.
  55:
    name: The Reverend Mr Ames
    text: >-
      He stepped into a ring in 1840, and is now chiefly honeysuckle. He wants to be told that his
      wife did not wait.
  56:
    name: Sweet Cicely
    text: >-
      She smells of aniseed, and agrees with everything you say. She wants to be your best friend,
      and sees that there are two people in the way.
  61:
    name: The Lord of Small Change
    text: >-
      He rides a magpie and is armoured in pennies. He wants the thing in your pocket, and will go
      to war over it.
  62:
    name: Mother Midden
    text: >-
      All that the gentry throw away has sat up and put on an apron. She wants to be asked to dance,
      once, in front of them.
  63:
    name: The Bailiff of Echoes
    text: >-
      An owl in gaiters, who repossesses words that have been used too often. He wants your “sorry”.
  64:
    name: Quarter-to
    text: >-
      A thin, coat-shaped gap in the air, who is always about to arrive. He wants someone to wait
      for him.
  65:
    name: The Iron Eater
    text: >-
      An outcast with a blistered mouth, who is building up a tolerance. She wants your keys, and
      the address that goes with them.
  66:
    name: The King, Retired
    text: >-
      He keeps runner beans, and flinches at trumpets. He wants somebody to try on his hat, only for
      size.
