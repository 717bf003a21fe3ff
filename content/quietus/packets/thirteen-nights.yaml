title: Thirteen Nights
description: >-
  Thirteen scenarios for one or two players and a GM, each complete in an evening, with the rules
  and everything else that the table needs.
audience: players
contents:
  - the-night-ferry
  - twelve-still-to-lamb
  - the-early-lane
  - closedown
  - unit-314
  - bearing-two-four-zero
  - last-covers
  - the-last-tenant-of-linnet-house
  - phase-two
  - time-served
  - the-ninety-and-nine
  - return-to-sender
  - next-fuel-260-km
  - character-sheet
  - track-mat
