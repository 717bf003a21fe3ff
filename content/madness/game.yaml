tracks:
  strain: {max: 12, text: What you have seen and not put down. At 12 you are <see incapacitated>.}
  will: {min: -6, max: 6, text: Holding on.}
  brawn: {min: -6, max: 6, text: Strength and stomach.}
  mind: {min: -6, max: 6, text: Wits and memory.}
  agility: {min: -6, max: 6, text: Speed and a steady hand.}
  haze: {max: 12, text: The Mind that drink has borrowed until you next sleep.}

endings:
  collapse: {when: strain >= 12, text: You can take no more tonight.}

courses:
  temporary: [second, round, turn, minute, hour]
  sustained: [until cured]

guides:
  house-dice:
    name: The dice
    text: >-
      Roll 2d6 and add an attribute. A total of 6 or less is a failure, 7 to 9 is a partial
      success, and 10 or more is a full success. Two sixes are a critical success and two ones are
      a critical failure, whatever the total. With a <see penalty>, read the two dice that you kept.
    ruling: >-
      The original page gives no dice, so these are a house rule. If your game has its own, roll
      those, and go straight to the outcome.

rolls:
  shock:
    name: Taking Strain
    text: Four things call for a <see save>. Three of them count only in a horrific scene.
    ask:
      amount: {name: Strain taken this turn, is: 0-12}
      horrific: {name: The scene is horrific, is: flag}
      panicked: {name: You failed a panic roll, is: flag}
      overwhelmed: {name: You face something overwhelming, is: flag}
    dice:
      breaking_point: strain <= 6 and strain + amount > 6
    after:
      - strain += amount
      - if: overwhelmed or horrific and (panicked or breaking_point or amount >= 3)
        do: roll save
      - &collapse {if: strain >= 12, do: gain incapacitated}
    examples:
      - {set: {amount: 3}, tracks: {strain: 3}}
      - {set: {amount: 1, strain: 6, horrific: yes}, dice: [6, 6, 6, 2], tracks: {strain: 5}}

  save:
    name: Madness save
    text: Roll Will. From 6 Strain up, you have a <see penalty>.
    dice:
      pool: (2 + (strain >= 6))d6 keep lowest 2
    result: pool + will
    outcomes:
      critical_success:
        if: &sixes all(pool == 6)
        text: You will never remember it, and you are the better for that.
        do: strain -= d2
      success: {name: Full success, when: 10+, text: You hold.}
      partial: {name: Partial success, when: 7-9, do: draw temporary}
      failure: {when: 6 or less, do: [gain afflicted, draw sustained]}
      critical_failure:
        if: &ones all(pool == 1)
        text: Something gives way.
        do: [gain afflicted, draw sustained, strain += d6, gain stupefied for a minute]
    after: *collapse
    odds: {strain: [0, 6], will: [-1, 0, 2]}
    examples:
      - text: With Will 1 and Strain 7, you roll three dice and lose the best of them.
        set: {will: 1, strain: 7}
        dice: [6, 2, 4, 5]
        result: 7
        outcome: partial
      - {set: {strain: 9}, dice: [1, 5, 1, 5, 4], outcome: critical_failure, tracks: {strain: 12, brawn: -1, incapacitated: yes}}

  wake:
    name: Coming round
    text: Roll Brawn on your turn, if you have passed out.
    dice: {pool: 2d6}
    result: pool + brawn
    outcomes:
      success: {name: Full success, when: 10+, if: *sixes, do: lose unconscious}
      partial: {name: Partial success, when: 7-9, do: [lose unconscious, gain stupefied for <d2> rounds]}
      failure: {when: 6 or less, if: *ones, text: You stay under.}
    ruling: The page sets no limit, so we do. After an hour you wake without a roll.
    odds: {brawn: [-1, 0, 2]}

  drink:
    name: Taking a drink
    text: Roll Brawn for each drink. In a fight, getting one down takes two turns.
    available: not incapacitated
    before:
      - strain -= 1
      - {if: drunk, text: You are violently sick., do: gain incapacitated}
    dice: {pool: 2d6}
    result: pool + brawn
    outcomes:
      critical_success: {if: *sixes, text: It does twice the good., do: strain -= 1}
      success: {name: Full success, when: 10+, text: It goes down and does no harm.}
      partial: {name: Partial success, when: 7-9, do: [mind -= 1, haze += 1]}
      failure: {when: 6 or less, do: [gain stupefied, gain drunk, roll dependency]}
      critical_failure: {if: *ones, do: [gain stupefied, strain += d3, roll dependency]}
    after: *collapse
    ruling: The page does not say how much a drink helps. We say 1 Strain.
    odds: {brawn: [-1, 0, 2], strain: 4}
    examples:
      - {set: {strain: 5}, dice: [6, 6], outcome: critical_success, tracks: {strain: 3}}
      - text: A bad drink leads straight to the next roll, and that fails too.
        set: {strain: 5}
        dice: [2, 3, 1, 4]
        outcome: failure
        tracks: {strain: 4, stupefied: yes, dependent: yes}

  dependency:
    name: Dependency roll
    text: Roll Will whenever drink leaves you stupefied.
    dice:
      pool: (2 + tempted)d6 keep lowest 2
    result: pool + will
    outcomes:
      critical_success: {if: *sixes, text: Your head clears., do: [lose stupefied, lose tempted]}
      success: {name: Full success, when: 10+, text: It was only a drink., do: lose tempted}
      partial: {name: Partial success, when: 7-9, do: gain tempted}
      failure: {when: 6 or less, do: [gain dependent, lose tempted]}
      critical_failure: {if: *ones, do: [gain severely-dependent, lose tempted]}
    odds: {tempted: [no, yes], will: [0, 2]}
    examples:
      - {set: {tempted: yes}, dice: [6, 3, 3], outcome: failure, tracks: {dependent: yes, tempted: no}}

  going-without:
    text: A day has ended, and you have not had what you need.
    after:
      - {if: dependent, do: strain += d6}
      - {if: severely_dependent or strain >= 12, do: gain incapacitated}
    examples:
      - {set: {dependent: yes}, dice: [4], tracks: {strain: 4}}

  long-rest:
    text: You sleep it off.
    after:
      - mind += haze
      - haze = 0
      - lose drunk
      - {if: not severely_dependent, do: lose stupefied}
      - {if: strain < 12, do: lose incapacitated}
    examples:
      - {set: {mind: -1, haze: 2, stupefied: yes}, tracks: {mind: 1, haze: 0, stupefied: no}}

  cure:
    name: Drying out
    text: It takes a month in a sanatorium, and costs 200S.
    available: dependent or severely_dependent
    after: [lose dependent, lose severely-dependent, lose stupefied]

playstyles:
  a-bad-night:
    text: >-
      One horrific scene after another, with no rest between, so that any Will lost to a madness
      stays lost.
    moves:
      - {roll: shock, weight: 3, set: {amount: 1, horrific: yes}}
      - {roll: shock, weight: 2, set: {amount: 2, horrific: yes}}
      - {roll: shock, set: {amount: 3, horrific: yes}}
    milestones:
      lasting-harm: {name: A sustained madness, when: afflicted}

  a-week-of-nightcaps:
    text: One drink before bed, every night for a week.
    start: {strain: 7}
    moves: [drink]
    between: roll long-rest
    horizon: 7
    endings:
      hooked: {name: Dependent, when: dependent or severely_dependent}
    watch: [strain]

wording:
  prefer: {full success: [complete success]}
  foreign: {Sanity: Strain, Stress: Strain}

aids:
  character-sheet:
    name: Madness sheet
    panels:
      - write: {name: Name}
      - tracks: [strain, will, brawn, mind, agility]
      - heading: Conditions
        tracks: [stupefied, incapacitated, unconscious, blind, drunk, tempted, dependent, severely-dependent]
      - write:
          temporary: {label: "Temporary madness, and when it ends", lines: 3}
          sustained: {label: Sustained madness, lines: 4}
  track-mat:
    large: true
    text: One for each character, with a coin on it. From 6 up, every madness save has a penalty.
    panels:
      - tracks: [strain]
      - show: [stupefied, incapacitated, unconscious, blind]
  reference:
    name: Rules at a glance
    panels:
      - show: [shock, save, wake, drink, dependency, penalty]
