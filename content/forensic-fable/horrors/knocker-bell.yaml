title: Knocker Bell
game: forensic-fable
warnings: [violence, heights]
description: >-
  Foreman steeplejack, eighteen stone, chapel twice on Sundays. He has carried three workmates
  home on doors and does not mean to lose a fourth to the law. He will apologise before he hits
  you, and again at the hospital.
skill: 6
stamina: 9
damage: d3
tell: >-
  A half-brick lands a yard ahead of you. He could have made it an inch.
wants: >-
  Outsiders gone, and his gang left to settle its own affairs.
trick: >-
  He takes the quarrel up a ladder. Above the gutters, a failed attack also leaves you hanging by
  your hands until someone helps.
weakness: >-
  He cannot strike and pray at once. Start a hymn, or name a man he buried, and his cap comes off.
