tracks:
  strain: {start: 0, max: 12, text: What you have seen and not put down. The GM says when you take it.}
  will: {min: -6, max: 6, text: The attribute for holding on.}
  brawn: {min: -6, max: 6, text: The attribute for strength and stomach.}
  mind: {min: -6, max: 6, text: The attribute for wits and memory.}
  agility: {min: -6, max: 6, text: The attribute for speed and a steady hand.}
  haze: {start: 0, max: 12, text: "A tally of the Mind that drink has borrowed, which a <see long-rest as long rest> gives back."}

endings:
  collapse:
    when: strain >= 12
    summary: At Strain 12 you are <see incapacitated as incapacitated>.
    text: You can take no more tonight.

courses:
  temporary: [second, round, turn, minute, hour]
  sustained: [until cured]

guides:
  using-these-rules:
    text: |
      These rules sit on top of another game, run by a game master, or GM. Horror gives a character
      Strain, and at the worst moments calls for a <see save as madness save>, which can leave them mad for a while, or until
      they are cured. Drink takes Strain away, at a price.

      Each character needs four attributes: Will, Brawn, Mind and Agility. Each is a number to add to
      a roll, where 0 is ordinary, −1 is poor and +2 is very good. Use the nearest that your game has.
    ruling: >-
      This pack restates one page of optional rules. That page names attributes, conditions, panic rolls and rests from a game that it does
      not describe. The scale above is ours, and so is everything in the glossary, and Haze.

  house-dice:
    name: The dice
    text: >-
      To roll an attribute, roll two six-sided dice (2d6) and add it. A total of 6 or less is a
      failure, 7 to 9 is a partial success, and 10 or more is a full success. Two sixes are a
      critical success and two ones are a critical failure, whatever the total. With a
      <see penalty as penalty>, roll three dice and read the lowest two. For a d3, halve a d6 and round
      up. For a d2, read 1 to 3 as 1, and 4 to 6 as 2.
    ruling: >-
      The original page gives no dice, so these are a house rule. If your game has its own, roll
      those, and go straight to the outcome.

rolls:
  shock:
    name: Taking Strain
    text: Add the Strain that the GM gives you.
    summary: |
      Then make a <see save as madness save> if any of these four things has happened:

      - You failed a <see panic-roll as panic roll> in a <see horrific-scene as horrific scene>.
      - Your Strain went above 6 in a horrific scene.
      - You took 3 or more Strain in one <see turn as turn> of a horrific scene.
      - You met something overwhelmingly frightening, such as a demon, in any scene.

      At Strain 12 you are <see incapacitated as incapacitated>.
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
    ruling: Make one save, however many of the four happen at once.
    examples:
      - {set: {amount: 3}, tracks: {strain: 3}}
      - {set: {amount: 1, strain: 6, horrific: yes}, dice: [6, 6, 6, 2], tracks: {strain: 5}}

  save:
    name: Madness save
    text: Your mind tries to hold.
    summary: >-
      Roll 2d6 and add Will. If your Strain is 6 or more you have a <see penalty as penalty>: roll
      3d6, and keep the lowest two.
    dice:
      pool: (2 + (strain >= 6))d6 keep lowest 2
    result: pool + will
    outcomes:
      critical_success:
        if: &sixes all(pool == 6)
        text: You will never remember it, and you are the better for that.
        summary: On two sixes, you will never remember it. Strain −d2.
        do: strain -= d2
      success: {name: Full success, when: 10+, text: You hold.}
      partial: {name: Partial success, when: 7-9, do: draw temporary}
      failure:
        when: 6 or less
        fails: true
        summary: Roll on <see sustained>. You are <see afflicted as afflicted>.
        do: [gain afflicted, draw sustained]
      critical_failure:
        if: &ones all(pool == 1)
        fails: true
        text: Something gives way.
        summary: >-
          On two ones, as for a failure. Also Strain +d6, and you are <see stupefied as stupefied> for
          a minute.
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
    text: Try this on each of your turns, if a madness has left you <see unconscious as unconscious>.
    summary: Roll 2d6 and add Brawn. Two sixes always succeed, and two ones always fail.
    dice: {pool: 2d6}
    result: pool + brawn
    outcomes:
      success: {name: Full success, when: 10+, if: *sixes, summary: You wake., do: lose unconscious}
      partial:
        name: Partial success
        when: 7-9
        summary: You wake, but are <see stupefied as stupefied> for d2 rounds.
        do: [lose unconscious, gain stupefied for <d2> rounds]
      failure: {when: 6 or less, if: *ones, fails: true, text: &under You stay under., summary: *under}
    ruling: The page sets no limit, so we do. After an hour you wake without a roll.
    odds: {brawn: [-1, 0, 2]}

  drink:
    name: Taking a drink
    text: In a fight, getting one down takes two turns.
    summary: >-
      Each drink takes away 1 Strain. Then roll 2d6 and add Brawn. You cannot drink while
      <see incapacitated as incapacitated>.
    available: not incapacitated
    before: {if: not drunk, do: strain -= 1}
    dice: {pool: 2d6}
    result: pool + brawn
    outcomes:
      sick:
        if: drunk
        fails: true
        text: You are violently sick.
        summary: >-
          If you are already <see drunk as drunk>, whatever you roll, it comes straight back up. You
          lose no Strain, and are incapacitated.
        do: gain incapacitated
      critical_success:
        if: *sixes
        text: It does twice the good.
        summary: On two sixes, it takes away 1 more Strain.
        do: strain -= 1
      success: {name: Full success, when: 10+, text: It goes down and does no harm.}
      partial:
        name: Partial success
        when: 7-9
        summary: Mind −1 until a <see long-rest as long rest>. Mark 1 Haze, to keep count.
        do: [mind -= 1, haze += 1]
      failure:
        when: 6 or less
        fails: true
        summary: >-
          You are drunk and <see stupefied as stupefied> until a long rest. Make a
          <see dependency as dependency roll>.
        do: [gain stupefied, gain drunk, roll dependency]
      critical_failure:
        if: *ones
        fails: true
        summary: On two ones, Strain +d3, and you are stupefied until a long rest. Make a dependency roll.
        do: [gain stupefied, strain += d3, roll dependency]
    after: *collapse
    ruling: >-
      The page does not say how much a drink helps. We say 1 Strain, and that a drink which makes you
      sick does nothing else.
    odds: {brawn: [-1, 0, 2], strain: 4}
    examples:
      - {set: {strain: 5}, dice: [6, 6], outcome: critical_success, tracks: {strain: 3}}
      - {set: {strain: 5, drunk: yes}, dice: [5, 6], outcome: sick, tracks: {strain: 5, incapacitated: yes}}
      - text: With Brawn 0 and Will 0, a bad drink leads straight to the next roll.
        set: {strain: 5}
        dice: [2, 3, 1, 4]
        outcome: failure
        tracks: {strain: 4, drunk: yes, dependent: yes}

  dependency:
    name: Dependency roll
    text: Make it whenever drink leaves you stupefied.
    summary: >-
      Roll 2d6 and add Will. If you are <see tempted as tempted>, roll 3d6 and keep the lowest two,
      and then you are tempted no longer.
    dice:
      pool: (2 + tempted)d6 keep lowest 2
    result: pool + will
    outcomes:
      critical_success:
        if: *sixes
        text: Your head clears.
        summary: On two sixes, your head clears. You are no longer stupefied.
        do: [lose stupefied, lose tempted]
      success: {name: Full success, when: 10+, text: &only It was only a drink., summary: *only, do: lose tempted}
      partial: {name: Partial success, when: 7-9, summary: You are tempted., do: gain tempted}
      failure:
        when: 6 or less
        fails: true
        summary: You are <see dependent as dependent>.
        do: [gain dependent, lose tempted]
      critical_failure:
        if: *ones
        fails: true
        summary: On two ones, you are <see severely-dependent as severely dependent>.
        do: [gain severely-dependent, lose tempted]
    odds: {tempted: [no, yes], will: [0, 2]}
    examples:
      - {set: {tempted: yes}, dice: [6, 3, 3], outcome: failure, tracks: {dependent: yes, tempted: no}}

  going-without:
    text: A day has ended, and you have not had what you need.
    summary: >-
      If you are <see dependent as dependent> and had no drink, take d6 Strain. If you are
      <see severely-dependent as severely dependent> and had fewer than two, you are incapacitated.
    after:
      - {if: dependent, do: strain += d6}
      - {if: severely_dependent or strain >= 12, do: gain incapacitated}
    examples:
      - {set: {dependent: yes}, dice: [4], tracks: {strain: 4}}

  long-rest:
    text: You have a full night’s sleep.
    summary: >-
      Take back 1 Mind for each Haze, and rub the Haze out. You are no longer drunk. You are no longer
      stupefied, unless you are severely dependent, nor incapacitated, unless your Strain is 12.
    after:
      - {if: haze > 0, do: [mind += haze, haze = 0]}
      - lose drunk
      - {if: not severely_dependent, do: lose stupefied}
      - {if: strain < 12, do: lose incapacitated}
    ruling: >-
      The page does not say what ends incapacitation, or a critical failure’s stupor. We let a rest do
      both. It does not lower Strain: for that, and for a way back from 12, use your own game’s rules.
    examples:
      - {set: {mind: -1, haze: 2, stupefied: yes}, tracks: {mind: 1, haze: 0, stupefied: no}}

  cure:
    name: Drying out
    text: It takes a month in a sanatorium, and costs 200S.
    summary: Afterwards you are no longer dependent, severely or otherwise, nor stupefied by it.
    available: dependent or severely_dependent
    after: [lose dependent, lose severely-dependent, lose stupefied]
    ruling: The page does not say what an S is. Read it as your game’s everyday coin.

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
      - show: [shock, save, wake, drink, dependency, going-without, long-rest]
