# A small game that works as it stands. Change anything, and run `dreadpress check`.
characters: 1-6

tracks:
  harm: {start: 0, max: 4, text: What the night has done to you.}
  answers: {start: 0, max: 5, held_by: party, text: What you have learned between you.}

endings:
  solved: {when: answers == 5, text: You know how to end it.}
  taken: {when: harm == 4, text: It has you.}

guides:
  playing:
    name: How to play
    text: >-
      Share out +2, +1 and −1 among Body, Wits and Heart. The GM says what you find, and you say what
      you do. When you go looking for an answer somewhere dangerous, the GM says which of the three is
      your bonus, and you pry.
  safety:
    safety: true
    text: >-
      Before you start, agree on what will stay out of the story. Anyone may pause, skip or rewind a
      scene at any time, and need not say why.

rolls:
  pry:
    text: Look where you should not.
    summary: Roll 2d6 and add your bonus.
    ask:
      bonus: {is: -1 to 2, default: 1}
    result: 2d6 + bonus
    outcomes:
      caught: {when: 6 or less, fails: true, text: It finds you first., do: harm += 1}
      at-a-price:
        when: 7-9
        text: The answer is in reach, and so are you.
        summary: Press on, for Answers +1 and Harm +1, or back off with nothing.
        choose:
          press-on: [answers += 1, harm += 1]
          back-off: {text: You leave with nothing.}
      clean: {when: 10+, text: You learn something true., do: answers += 1}
    odds: {bonus: [-1, 1, 2]}
    examples:
      - {text: You search the vestry with Wits +1., dice: [5, 4], result: 10, outcome: clean, tracks: {answers: 1}}

playstyles:
  wary:
    text: One character, who presses on only while unhurt.
    moves: [pry]
    choose: {press-on: harm == 0, back-off: yes}

scenario:
  sections:
    opening: {heading: The opening, audience: players, required: true, prompt: Where the characters are when it begins.}
    truth: {heading: The truth, required: true, prompt: What is really going on.}
