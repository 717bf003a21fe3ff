title: Thirteen Nights
description: >-
  Thirteen scenarios for one or two players and a GM, each complete in an evening, with the rules
  and everything else that the table needs. Begin with The Night Ferry.
audience: players
authors: [Dreadpress contributors]
back_cover: |
  A ferry that should have docked an hour ago. A lambing shed in the snow. A radio station on its last night, and a swimming bath on the eve of the wreckers.

  Here are thirteen nights for a GM and one or two players. Each is about people who have already lost something, and about what comes for the rest. Each has its characters ready to play and is over in an evening.

  Bring some six-sided dice, and someone you trust.

  *Quietus is a game by Oli Jeffery. This collection is unofficial.*
include: {run_sheets: true}
sections:
  - heading: Foreword
    audience: players
    text: |
      Most horror asks whether you will get out. These stories ask it too, but first they ask what you would be going back to. Everyone in this book has been having a bad year for some time, and tonight has a small job to finish: ashes to carry, a flat to clear, a kitchen to clean. The horror arrives while they are doing it.

      That is why the table is so small. With one player, or two, nobody can hide in the party, and there is time for a silence to mean something. Do not hurry the ordinary parts. They are what is at stake.

      The nights share no plot and no people. Play one, or play them in any order, but leave a few days between them. None has been playtested: where a page and your table disagree, believe the table.
    sections:
      - heading: Choosing a night
        text: |
          If the game is new to you, begin with <see the-night-ferry>, which is for two players.

          **For one player:** <see twelve-still-to-lamb>, <see closedown>, <see bearing-two-four-zero>, <see the-last-tenant-of-linnet-house>, <see time-served> and <see return-to-sender>.

          **For two:** <see unit-314>, <see the-early-lane>, <see last-covers>, <see phase-two>, <see the-ninety-and-nine> and <see next-fuel-260-km>.

          Each opens with its content warnings. These are stories about grief, so read the warnings together and choose together. A night that is too near home for anyone can wait.
      - heading: Preparing to run one
        audience: gm
        text: |
          Read the rules at the back once, and your scenario twice. In play, keep the book open at the run sheet that follows it. Your players need only their own edition, which has each briefing and character sheet and none of the answers.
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
