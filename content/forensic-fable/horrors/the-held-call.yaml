title: The Held Call
game: forensic-fable
warnings: [drowning, grief]
description: >-
  The last minute of a drowned house, kept open on a telephone line. The caller is still there,
  being patient. So is the North Sea. Lift the receiver and both are put through, and the room
  fills to the height that the water reached at the other end.
skill: 9
stamina: 16
damage: d6
tell: >-
  The bell sounds muffled. The flex is cold, and beaded with salt.
wants: >-
  An answer to the question that it rang to ask.
trick: >-
  The water holds the doors shut. Each round, someone must spend their turn keeping the weakest
  person afloat. At 0 Stamina the line clears for ten minutes.
weakness: >-
  It has telephone manners. Address the caller by name, and the water waits until you have
  finished speaking.
