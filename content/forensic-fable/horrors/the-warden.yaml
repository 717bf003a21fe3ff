title: The Warden
game: forensic-fable
warnings: [war, buried alive, claustrophobia]
description: >-
  In 1941 he ordered thirty dockers into the Gannet Street shelter, a minute before it was hit.
  The street is a car park now. On moonlit nights he still walks it, white with plaster from
  helmet to boots, and shows people down steps that were filled in years ago.
skill: 9
stamina: 14
damage: d6
tell: >-
  A voice in the street calls, “Put that light out.” Every bulb in the house obeys.
wants: >-
  Everyone safely below. He will not be argued with.
trick: >-
  His hand weighs as much as a ceiling. Each failed attack also drives you a foot into the
  pavement. At the third, you need digging out.
weakness: >-
  Sound the all-clear, on anything that will hold one note. He has to stop and look up.
