title: The Second Feature
game: forensic-fable
warnings: [loss of identity, darkness]
description: >-
  An extra in the crowd scenes at the Regal, whatever the picture: a woman in a wet mackintosh who
  looks at the camera. Each week she is nearer the front. When she reaches close-up, someone
  leaves the stalls in a mackintosh, and there is a new face in the crowd.
skill: 6
stamina: 7
damage: d3
tell: >-
  A regular has gone grey. So have her lips, her eyes and her red umbrella.
wants: >-
  A speaking part. Yours would do.
trick: >-
  She cuts. Between one blow and the next you are both in the foyer, on the roof or in a moving
  car, and your friends are not.
weakness: >-
  She is blind at the change of reels. Watch for the dot in the corner of the room.
