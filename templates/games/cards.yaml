# A small game that works as it stands. Change anything, and run `dreadpress check`.
characters: 1-6

tracks:
  cards: {start: 26, max: 26, held_by: party, text: The cards left in the deck.}
  faces: {start: 6, max: 6, held_by: party, text: "The jacks, queens and kings among them."}

endings:
  arrived: {when: faces == 0, summary: The last face card is turned., text: It is in the room.}
  dawn: {when: cards <= 3, summary: Only 3 cards are left., text: You have lasted the night.}

guides:
  playing:
    name: How to play
    text: >-
      Shuffle the 26 black cards of an ordinary deck. You are keeping watch together until dawn. Take
      turns to turn over a card and tell what happens. If you have no deck, roll for it: a die with a
      side for each card that is left, on which the lowest numbers are the faces.
  safety:
    safety: true
    text: >-
      Before you start, agree on what will stay out of the story. Anyone may pause, skip or rewind a
      scene at any time, and need not say why.

rolls:
  turn-a-card:
    summary: Turn over the top card, and leave it out of the deck.
    available: cards > 0
    dice: {card: d(cards)}
    outcomes:
      face:
        if: card <= faces
        text: Tell how it comes nearer.
        summary: On a jack, queen or king, tell how it comes nearer.
        do: faces -= 1
      number:
        if: card > faces
        text: Tell something that you remember.
        summary: On any other card, tell something that you remember.
    after: cards -= 1
    odds: [{cards: 26, faces: 6}, {cards: 10, faces: 2}]
    examples:
      - {dice: [4], outcome: face, tracks: {faces: 5, cards: 25}}

playstyles:
  vigil:
    text: Cards are turned until it ends.
    moves: [turn-a-card]

scenario:
  sections:
    opening: {heading: The opening, audience: players, required: true, prompt: Where the characters are when it begins.}
    truth: {heading: The truth, required: true, prompt: What is really going on.}
