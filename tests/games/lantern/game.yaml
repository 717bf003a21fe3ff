# A game unlike the bundled ones: a shrinking pool of d10s, counted for hits, with a shared clock.
characters: 1-2

tracks:
  wicks: {start: 4, max: 4, held_by: party, text: The dice that the party has left.}
  miles: {max: 6, held_by: party}
  grit: {start: 1, max: 2}

endings:
  home: miles >= 6
  dark: wicks == 0

charts:
  pace:
    of: hits
    rows: {0: 0, 1: 1, 2+: hits + 1}

formulas:
  burnt: {takes: [ones], is: "min(ones, 2)"}

rolls:
  trudge:
    text: Walk on into the dark.
    available: wicks > 0
    ask:
      shielded: {name: You shield the flame, is: flag, needs: grit > 0}
    before: grit -= shielded
    dice:
      flames: (wicks)d10
    result: count(flames >= 7)
    outcomes:
      lost: {when: 0, text: You walk in a circle., do: wicks -= 1}
      onward:
        when: 1+
        do: miles += pace(result)
    after:
      if: not shielded
      do: wicks -= burnt(count(flames == 1))
    odds: {wicks: [1, 2, 4]}
    examples:
      - {dice: [7, 10, 1, 3], outcome: onward, tracks: {miles: 3, wicks: 3}}

playstyles:
  reckless:
    moves: [trudge]
  last-wick:
    start: {wicks: 1, miles: 5}
    moves: [trudge]
    targets: {home: 35-45%}

scenario:
  sections:
    road: {heading: The road, audience: players, required: true}
    follower: {heading: What follows, required: true}
