# A small game that works as it stands. Change anything, and run `dreadpress check`.
characters: 1-6

tracks:
  fear: {start: 0, max: 6, text: It sharpens you until it takes you over.}
  progress: {start: 0, max: 8, held_by: party, text: How near you are to the way out.}

endings:
  escaped: {when: progress == 8, text: You get out.}
  overcome: {when: fear == 6, text: You run the wrong way.}

guides:
  playing:
    name: How to play
    text: >-
      Give your character a trade, rated 4, and a pastime, rated 3. Everything else is rated 2. The GM
      says what stands between you and the way out, and you say how you face it. Use dice of another
      colour for your Fear.
  safety:
    safety: true
    text: >-
      Before you start, agree on what will stay out of the story. Anyone may pause, skip or rewind a
      scene at any time, and need not say why.

rolls:
  face-it:
    text: Something stands between you and the way out.
    summary: >-
      Roll a d6 for each point of your rating, and one for each point of Fear, and count the sixes. If
      2 or more of your Fear dice show 1, your hands shake: Fear +1.
    ask:
      rating: {is: 2-4, default: 3}
    dice:
      skill: (rating)d6
      dread: (fear)d6
    result: count(skill == 6) + count(dread == 6)
    outcomes:
      setback: {when: 0, fails: true, text: It gets closer., do: fear += 1}
      headway: {when: 1+, text: You get past it., summary: Progress +1 for each six., do: progress += result}
    after: {if: count(dread == 1) >= 2, text: Your hands shake., do: fear += 1}
    odds: {rating: [2, 4], fear: [0, 3]}
    examples:
      - {dice: [6, 2, 6], outcome: headway, tracks: {progress: 2}}

playstyles:
  alone:
    text: One character, who uses their pastime every time.
    moves: [face-it]
    watch: [fear]

scenario:
  sections:
    opening: {heading: The opening, audience: players, required: true, prompt: Where the characters are when it begins.}
    truth: {heading: The truth, required: true, prompt: What is really going on.}
