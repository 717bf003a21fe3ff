# A small game that works as it stands. Change anything, and run `dreadpress check`.
characters: 1-6

tracks:
  nerve: {start: 60, max: 99, text: How much more you can bear to see.}

endings:
  broken: {when: nerve == 0, text: You can go no further.}

guides:
  playing:
    name: How to play
    text: >-
      Give your character three things that they are good at, rated 70, 55 and 40. Everything else is
      rated 25. The GM says what you find, and you say what you do. When failing would cost you
      something, make a test. When you see what should not be, roll for shock.
  safety:
    safety: true
    text: >-
      Before you start, agree on what will stay out of the story. Anyone may pause, skip or rewind a
      scene at any time, and need not say why.

rolls:
  test:
    text: Failing would cost you something.
    summary: Roll d100, and try for your rating or under. Doubles make it better, or worse.
    ask:
      rating: {is: 1-99, default: 40}
    dice: {die: d100}
    outcomes:
      triumph:
        if: die <= rating and die % 11 == 0
        text: You do it, and more besides.
        summary: At or under, with doubles. You do it, and more besides.
      success: {if: die <= rating, text: You do it., summary: At or under. You do it.}
      disaster:
        if: die % 11 == 0
        fails: true
        text: You fail and it shakes you.
        summary: Over, with doubles. You fail, and Nerve −d6.
        do: nerve -= d6
      failure: {if: yes, fails: true, text: You fail and time runs on., summary: Over. You fail and time runs on.}
    odds: {rating: [25, 40, 55, 70]}
    examples:
      - {set: {rating: 40}, dice: [33], outcome: triumph}
  shock:
    text: "The GM names the loss: d4 for a body, d10 for what killed it."
    summary: Roll d100, and try for your Nerve or under.
    ask:
      loss: {is: dice, default: d10}
    dice: {die: d100}
    outcomes:
      steady: {if: die <= nerve, text: You hold together., summary: At or under. Nerve −1., do: nerve -= 1}
      shaken:
        if: die > nerve
        fails: true
        text: Say what you do before you can stop yourself.
        summary: Over. Roll the loss, and take it from your Nerve.
        do: nerve -= loss
    odds: {nerve: [20, 40, 60]}

playstyles:
  one-night:
    text: Six shocks for one character.
    moves: [shock]
    horizon: 6
    watch: [nerve]
    milestones: {frayed: nerve <= 40}

scenario:
  sections:
    opening: {heading: The opening, audience: players, required: true, prompt: Where the characters are when it begins.}
    truth: {heading: The truth, required: true, prompt: What is really going on.}
