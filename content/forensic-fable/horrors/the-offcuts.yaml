title: The Offcuts
game: forensic-fable
warnings: [needles, stalking]
description: >-
  What is left on the floor when something is made with too much feeling. Scraps of lining, half a
  lapel and a pocket with no coat run about together on legs of pins. They are as clever as a
  terrier, and devoted to the garment that they were cut from.
skill: 4
stamina: 3
damage: 1
tell: >-
  A loose thread on your cuff. Pull it, and it leads out under the door.
wants: >-
  To ride in your turn-ups, learn where you go, and be praised for it.
trick: >-
  They sew. Whoever fails an attack is stitched to the furniture, and must lose a turn or a coat.
weakness: >-
  A magnet takes the legs from under them. Shake out your clothes on a doorstep and they scatter.
