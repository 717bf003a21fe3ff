title: Sergeant Cobbold
game: forensic-fable
warnings: [police, discrimination, violence]
description: >-
  Twenty years in Culverhithe CID, with the best figures in the county. He gets them from people
  who cannot afford to complain: men with a friend, women with a past, sailors with the wrong
  papers. Those who pay on Fridays are not arrested.
skill: 7
stamina: 8
damage: d3
tell: >-
  A smell of cough sweets, and a whole public house looking into its beer.
wants: >-
  Something on you. He need not use it this year.
trick: >-
  When he wins an exchange he may handcuff you to the nearest railing instead of hurting you.
  Getting free takes a turn and a <see mettle>.
weakness: >-
  He has never faced two complainants at once. Bring witnesses who will give their names, and he
  starts looking for the door.
