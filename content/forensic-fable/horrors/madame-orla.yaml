title: Madame Orla
game: forensic-fable
warnings: [poison, grief]
description: >-
  Born Doris Platt, she holds séances above the wet-fish shop. She has never heard a spirit and is
  the only person in Culverhithe certain that there are none. When a sitter has altered his will,
  she helps him to join his wife.
skill: 3
stamina: 4
damage: d3
tell: >-
  A widower who has lately cheered up, and complains that his tea tastes of pennies.
wants: >-
  A bungalow on the south coast. She is two sitters short.
trick: >-
  She faints, then uses the hatpin on whoever bends over her. Anyone who has drunk her tea loses 1
  Stamina each hour until a doctor is found.
weakness: >-
  Rap on the table when both her hands are in view. She has always dreaded being wrong.
