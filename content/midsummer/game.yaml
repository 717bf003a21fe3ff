characters: 1-3
players: 3
gm: false

tracks:
  attunement:
    start: 1
    min: 1
    max: 6
    text: >-
      How much of you the Faewild owns. Each rise brings a mutation: roll on <see mutations>, or
      make up one that suits the moment, and write it down.

out:
  name: Claimed
  when: attunement >= 6
  summary: Your Attunement reaches 6.
  text: >-
    You can never go home. Everyone stops to watch your last change. Play on as your aspect alone,
    and offer the others bargains.

endings:
  lost:
    when: all(attunement >= 6)
    summary: Every escapee is Claimed.
    text: The sun comes up on an empty field.

guides:
  safety:
    name: Playing safely
    safety: true
    text: |
      This game changes the characters’ bodies, and lies to them about what is real. Say so first.

      - **Lines and veils** (Ron Edwards). Each of you names what must stay out, and what may
        happen only unseen. Nobody has to say why.
      - **Your body is yours.** You may refuse any mutation and roll another.
      - **The X-card** (John Stavropoulos). Touch it to take back what was just said.
      - **The fae may deceive a character.** No player may deceive a player.
      - **The door is open.** Anyone may pause or leave.

  escapees:
    name: Setting up
    text: |
      You need a few six-sided dice in two colours: *light* ones, and a <see dark-die as dark die>
      or two. Each of you plays an *escapee*, a person who must be out of the <see faewild> by sunrise.
      Make yours by answering aloud:

      1. What work do you do?
      2. What is it in you that the fae find lovely?
      3. Who or what is pulling you home?
      4. What are you called?

      Each of you also plays one *aspect* of the Faewild, which means to keep you all. Read these
      out, and take one each, with its private sheet.

      - **The Environment** is the land, and grows round you.
      - **The Temptations** are the fae, and ask you to stay.
      - **The Monsters** come when asking has failed.

      If you would sooner have a GM, that player takes all three, and no escapee.

  environment:
    name: The Environment
    packets: false
    text: |
      You are the path, the weather and the hour. You do not hate them. You have simply begun to
      grow round them, as a tree does round a fence. You lead the second act.

      - Describe something beautiful, then add one detail too many.
      - Change what is behind them.
      - Show just enough of the way home to keep them walking.
      - When they fail, part them, turn them about, or let the night run on.

      For ideas, roll on <see locations> and <see moments>, in the shared packet.

  temptations:
    name: The Temptations
    packets: false
    text: |
      You are every voice that says *stay*. You have heard what each of them said about home, and
      you can do better. You never lie outright. You lead the third act.

      - Offer one of them exactly what they lack, where the others cannot hear.
      - Ask who is really waiting for them.
      - Be a generous host, and keep count.
      - When they fail, make it look like a friend’s doing.

      For ideas, roll on <see fae> and <see bargains>, in the shared packet.

  monsters:
    name: The Monsters
    packets: false
    text: |
      You are what the Faewild sends when asking has not worked. Nobody can beat you: to fight is
      to fail, with no roll. They must run, hide or think. You lead the fourth act.

      - Be heard long before you are seen.
      - Keep one strict rule, and let them work it out.
      - Wear something that was once a traveller’s.
      - When they fail, take something from them, and let them run a little further.

  leading:
    name: Leading an act
    text: >-
      The aspect that leads an act frames its scenes, calls for rolls, and says how things go wrong.
      The others play their escapees, and may bring in their own fae or monsters when the leader
      asks. If all lead, or the leader’s own escapee rolls, the player on the roller’s left
      says how it goes wrong. Anyone short of an idea may roll on <see moments>, <see locations> or
      <see fae>. For a *d66* table, roll two dice and read one as tens and the other as units. If
      you lack the die that a table asks for, choose a row.
    ruling: The original game speaks of a dominant aspect, and does not say which. We tie it to the act.

  acts:
    name: The five acts
    packets: false
    text: |
      1. **The crossing.** *All lead.* Each of you tells how you strayed, what delighted you, and
         when you first saw that something was wrong.
      2. **The deep country.** *The Environment leads.* The land resists. End on a sign that this is
         the right way.
      3. **The falling-out.** *The Temptations lead.* A setback, and reasons to doubt each other,
         made from what each of you wants.
      4. **The hunt.** *The Monsters lead.* The way out is in sight, and something is between.
      5. **The gateway.** *All lead.* A mirror shows each escapee all that they have become. Can you
         own that, and go through?

      End with an epilogue each: a morning at home, or a midsummer many years on.
    ruling: The original game leaves the first act blank, and does not say who leads which. These are ours.

rolls:
  attunement-roll:
    text: The Faewild reaches for you, or you see what a human mind has no room for.
    summary: Roll a dark die, and hope that it is no higher than your Attunement.
    dice: {dark_die: d6}
    result: dark_die - attunement
    outcomes:
      rises:
        if: result > 0
        fails: true
        summary: The die is higher. Attunement +1, and a mutation.
        do: &attune [attunement += 1, draw mutations]
      holds:
        if: result <= 0
        text: You are still yourself, as far as you can tell.
        summary: The die is equal or lower. Nothing changes.
    odds: {attunement: [1, 2, 3, 4, 5]}
    examples:
      - {set: {attunement: 4}, dice: [4], outcome: holds}
      - text: At Attunement 4, you hear your name in a stream.
        set: {attunement: 4}
        dice: [5]
        outcome: rises
        tracks: {attunement: 5}

  risk:
    name: Risk roll
    text: Say what you hope for. The others say what could go wrong. Then take your dice.
    summary: |
      - Take a **light die** if a human could do this.
      - Take **one more** if your work gives you the knack, or if you accept a <see bargain>.
      - Add a **dark die** if you call on the Faewild, or on one of your mutations.

      Roll them, and read the highest. If that is dark and beats your Attunement, your Attunement
      rises by 1. To fight a monster is to fail, with no roll.

      **Rerolling.** If your highest die is light, you may add a dark die and roll all of yours
      again.

      **Help.** Once you have rolled a dark die, before a reroll or after it, friends may offer to
      help. Each says how they risk themselves, and rolls one light die, which counts towards your
      result and is never rerolled. If it matches any of your dark dice, then or on the reroll, that
      friend’s Attunement rises by 1, once only.
    ask:
      light_dice: &light
        is: 0-2
        text: One if a human could do this. One for your work, or for a <see bargain>.
      dark_dice: {is: 0-1, text: "One if you call on the Faewild, or on a mutation."}
      fighting: {name: You fight a monster, is: flag}
      helpers:
        name: Friends who will help whatever you roll
        is: 0-2
        needs: dark_dice > 0 and helpers < characters
        text: Leave this and the next two alone, to decide when you have seen the dice.
        site: false
      reroll: {name: You will reroll anything under 6, is: flag, site: false}
      settle: {name: But you would settle for a 4 or 5, is: flag, site: false}
    dice:
      light: highest((light_dice)d6)
      dark: (dark_dice)d6
      first_help: d6 if helpers >= 1 else 0
      second_help: d6 if helpers >= 2 else 0
      rerolling: reroll and light > dark and max(light, first_help, second_help) < 6 - 2 * settle
      final_light: highest((light_dice)d6) if rerolling else light
      new_dark: (dark_dice + 1 if rerolling else 0)d6
      final_dark: highest(new_dark) if rerolling else dark
    result: max(final_light, first_help, second_help, final_dark)
    outcomes:
      success: &success {when: 6, text: You do it. Tell us how.}
      complication: &complication {when: 4-5, text: "You do it, and the leading aspect adds a catch."}
      failure:
        when: 3 or less
        if: fighting
        fails: true
        text: &wrong The leading aspect says how it goes wrong.
        summary: *wrong
    after:
      - if: final_dark >= final_light and final_dark > attunement
        do: *attune
      - if: helpers >= 1 and (first_help == dark or first_help in new_dark)
        do: &first-pays [other.attunement += 1, draw mutations]
      - if: helpers >= 2 and (second_help == dark or second_help in new_dark)
        do: &second-pays [third.attunement += 1, draw mutations]
      - if: result < 6 and not (fighting or reroll or helpers > 0)
        choose:
          keep: &keep {name: Let it stand, usual: true}
          roll-again:
            name: Add a dark die and reroll
            if: light > dark
            do: roll risk-reroll with light_dice = light_dice, old_dark = dark
          help:
            name: Accept one friend’s help
            if: dark > 0 and characters > 1
            do: roll risk-help with light_dice = light_dice, light = light, dark = dark
          help-of-both:
            name: Accept help from both
            if: dark > 0 and characters > 2
            do: roll risk-help with light_dice = light_dice, light = light, dark = dark, both = yes
    ruling: >-
      A tie for highest counts as dark, and with no dice you fail. You get one reroll, and accept
      help once. A friend’s die can save the task, but does not spare your own Attunement.
    odds:
      - {light_dice: 1}
      - {light_dice: 2}
      - {light_dice: 1, dark_dice: 1}
      - {light_dice: 1, dark_dice: 1, attunement: 3}
      - {light_dice: 2, dark_dice: 1, attunement: 3}
      - {light_dice: 2, dark_dice: 1, attunement: 5}
    examples:
      - text: At Attunement 3, your light die and your dark die tie.
        set: {light_dice: 1, dark_dice: 1, attunement: 3}
        dice: [5, 5]
        outcome: complication
        tracks: {attunement: 4}
      - {set: {light_dice: 1, reroll: yes}, dice: [2, 6, 4], outcome: success, tracks: {attunement: 1}}
      - set: {light_dice: 1, dark_dice: 1, helpers: 1, reroll: yes}
        dice: [3, 2, 2, 6, 2, 2]
        outcome: success
        tracks: {attunement: 1, other.attunement: 2}
      # Help after a reroll, and then a reroll that catches a friend who has already helped.
      - set: {light_dice: 1}
        dice: [2, 3, 1, 1]
        choose: [roll-again, late-help]
        tracks: {attunement: 1, other.attunement: 2}
      - set: {light_dice: 1, dark_dice: 1}
        dice: [3, 2, 1, 6, 1, 4]
        choose: [help, roll-again-helped]
        tracks: {attunement: 1, other.attunement: 2}
      - {outcome: failure}

  # The later steps of a risk roll. Its summary has their rules, so packets leave them out.
  risk-help:
    name: "Risk roll: help"
    packets: false
    summary: Each friend rolls a light die, and pays if it matches your dark one. You may still reroll.
    ask:
      light_dice: *light
      light: {name: Your best light die, is: 0-6}
      dark: {name: Your dark die, is: 1-6}
      both: &both {name: Both friends help, is: flag, needs: characters > 2}
    dice: &help {first_help: d6, second_help: d6 if both else 0}
    result: max(light, dark, first_help, second_help)
    outcomes: &results
      success: *success
      complication: *complication
      failure: {when: 3 or less, fails: true, text: *wrong}
    after:
      - {if: first_help == dark, do: *first-pays}
      - {if: second_help == dark, do: *second-pays}
      - if: light > dark and result < 6
        choose:
          keep: *keep
          roll-again-helped:
            name: Add a dark die and reroll
            do: >-
              roll risk-reroll with light_dice = light_dice, old_dark = dark,
              first_help = first_help, second_help = second_help

  risk-reroll:
    name: "Risk roll: the reroll"
    packets: false
    summary: Add a dark die, and roll all of your own again. Friends’ dice stay as they fell.
    ask:
      light_dice: *light
      old_dark: {name: Your first dark die if any, is: 0-6}
      first_help: {name: One friend’s die if any, is: 0-6}
      second_help: {name: The other friend’s die if any, is: 0-6}
    dice:
      light: highest((light_dice)d6)
      dark: d6
      second_dark: d6 if old_dark > 0 else 0
      best_dark: max(dark, second_dark)
    result: max(light, best_dark, first_help, second_help)
    outcomes: *results
    after:
      - {if: best_dark >= light and best_dark > attunement, do: *attune}
      - if: first_help > 0 and first_help != old_dark and (first_help == dark or first_help == second_dark)
        do: *first-pays
      - if: second_help > 0 and second_help != old_dark and (second_help == dark or second_help == second_dark)
        do: *second-pays
      - if: first_help == 0 and result < 6 and characters > 1
        choose:
          keep: *keep
          late-help:
            name: Accept one friend’s help
            do: roll risk-late-help with best = result, dark = dark, second_dark = second_dark
          late-help-of-both:
            name: Accept help from both
            if: characters > 2
            do: roll risk-late-help with best = result, dark = dark, second_dark = second_dark, both = yes

  risk-late-help:
    name: "Risk roll: help after the reroll"
    packets: false
    summary: Each friend rolls a light die, and pays if it matches either of your dark ones.
    ask:
      best: {name: Your highest die, is: 1-6}
      dark: {name: Your dark die, is: 1-6}
      second_dark: {name: Your second dark die if any, is: 0-6}
      both: *both
    dice: *help
    result: max(best, first_help, second_help)
    outcomes: *results
    after:
      - {if: first_help == dark or first_help == second_dark, do: *first-pays}
      - {if: both and (second_help == dark or second_help == second_dark), do: *second-pays}

  reduction:
    name: Reduction roll
    text: Do something that only a human would, and mean it.
    summary: You may try this only at Attunement 5. Roll a dark die.
    available: attunement == 5
    dice: {dark_die: d6}
    result: dark_die
    outcomes:
      falls: {when: 1-4, text: Rub out whichever mutation fits., do: attunement -= 1}
      holds: {when: 5-6, fails: true, text: It feels like acting. Nothing changes.}
    odds: {attunement: 5}
    examples:
      - text: At Attunement 5, you stop to do up a friend’s shoelace.
        set: {attunement: 5}
        dice: [4]
        outcome: falls
        tracks: {attunement: 4}

playstyles:
  attunement-only:
    text: One escapee, and nothing but the Faewild’s claims.
    moves: [attunement-roll]

  always-dark:
    name: Always the dark die
    text: How many risk rolls an escapee can afford, calling on the Faewild every time.
    moves:
      - {roll: risk, set: {light_dice: 1, dark_dice: 1}}
    watch: [attunement]

  a-careful-night:
    text: >-
      One escapee’s share of a long game. She keeps to light dice, rerolls her failures, and tries
      to pull herself back at the brink.
    moves:
      - {roll: risk, weight: 3, set: {light_dice: 2, reroll: yes, settle: yes}}
      - {roll: risk, weight: 2, if: attunement < 5, set: {light_dice: 1, dark_dice: 1}}
      - {roll: attunement-roll, weight: 2}
      - {roll: reduction, weight: 2}
    horizon: 15
    milestones:
      brink: {name: The brink, when: attunement == 5}
    watch: [attunement]
    targets: {lost: 10-50%}

wording:
  terms: [Faewild]
  prefer: {Fae Bargain: [Devil’s Bargain], Faewild: [Feywild]}
  foreign: {Ruin: Attunement}

scenario:
  sections:
    crossing:
      heading: How you crossed
      prompt: Where they were on midsummer night, and the step that took them over.
      audience: players
      required: true
    questions:
      heading: Ask each other
      prompt: Questions that tie the escapees to this night.
      audience: players
      count: 1+
    acts:
      heading: The five acts
      prompt: Each act in order, with the aspect that leads it.
      audience: players
      required: true
      count: 5
      run_sheet: true
      fields:
        name: {required: true}
        description: {required: true}
        leads: {label: Led by, required: true, options: [all, environment, temptations, monsters]}
        ends: {label: Ends when, prompt: The sign to move on.}
    aspects:
      heading: The aspects tonight
      prompt: What each aspect is like here, for its own player to read. Name each under `private_sheets`.
      required: true
      count: 1+
      fields:
        name: {required: true}
        aspect: {required: true, options: [environment, temptations, monsters]}
        wants: {label: It wants}
        moves: {label: Things to do, many: true, prompt: Things that its player can do.}
    locations: {}
    npcs: {heading: The fae, run_sheet: true}
    monsters:
      prompt: What hunts them. It cannot be fought, so it has no numbers.
      required: true
      count: 1+
      run_sheet: true
      fields:
        name: {required: true}
        rule: {label: Its rule, prompt: The one rule that it keeps.}
        escape: {label: To get away, many: true}
    mirror:
      heading: The mirror
      prompt: What the gateway is, and what it asks.
    mutations:
      heading: How you change
      prompt: The id of the mutation table.
      audience: players
      required: true
      links: mutation
  checks:
    - each: acts
      must: >-
        leads == (environment if place == 2 else temptations if place == 3
        else monsters if place == 4 else all)
      message: this act is led by the wrong aspect
      hint: In order, the acts are led by `all`, `environment`, `temptations`, `monsters` and `all`.
    - must: >-
        environment in aspects.aspect and temptations in aspects.aspect
        and monsters in aspects.aspect
      message: all three aspects must appear
      hint: Give `environment`, `temptations` and `monsters` an entry each.
    - each: monsters
      no_numbers_for: [hp, hit points, health, damage, armour, armor, AC, attack, skill, stamina]
      message: a monster cannot be fought, so it has no combat numbers
    - must: mutations.rows >= 3 * 5
      message: this table has too few different mutations
      hint: Three players can each rise five times, so it needs 15.

aids:
  character-sheet:
    name: Escapee
    panels:
      - write:
          name: Name
          work: Your work
          lovely: {label: What the fae find lovely in you, lines: 2}
          home: {label: What pulls you home, lines: 2}
      - tracks: [attunement]
      - write:
          mutations: {lines: 5}
          bargains: {label: Bargains struck, lines: 3}
          others: {label: "The other two, and what pulls them home", lines: 2}
  player-sheets:
    name: Player sheet
    panels:
      - show: [environment]
      - &party
        starts: half
        heading: The party
        write:
          you: Your escapee
          left: On your left, and what pulls them home
          right: On your right, and what pulls them home
          changes: {label: Your mutations, lines: 3}
        tracks: [attunement]
      - {starts: page, show: [temptations]}
      - *party
      - {starts: page, show: [monsters]}
      - *party
  track-mat:
    large: true
    text: One for each escapee. Lay your mutation cards below the track.
    panels:
      - tracks: [attunement]
  reference:
    name: Play reference
    panels:
      - show: [acts, leading]
      - {starts: half, show: [risk, attunement-roll, reduction]}
