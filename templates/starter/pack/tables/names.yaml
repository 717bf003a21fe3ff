# A plain list needs no dice: four rows make a d4.
title: Names on the doorbells
audience: players
rows:
  - Mrs Okonkwo
  - the Pryce brothers
  - Dr Lindqvist
  - whoever has your flat now
