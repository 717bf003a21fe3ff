title: Thirteen Nights
description: >-
  Thirteen scenarios for one or two players and a GM, each complete in an evening, with the rules
  and everything else that the table needs. Begin with The Night Ferry.
audience: players
contents:
  - the-night-ferry
  - twelve-still-to-lamb
  - unit-314
  - the-early-lane
  - closedown
  - last-covers
  - bearing-two-four-zero
  - phase-two
  - the-last-tenant-of-linnet-house
  - time-served
  - the-ninety-and-nine
  - return-to-sender
  - next-fuel-260-km
  - character-sheet
  - track-mat
