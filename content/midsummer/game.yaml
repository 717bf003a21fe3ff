characters: 1-3
players: 3

tracks:
  attunement:
    start: 1
    min: 1
    max: 6
    text: >-
      How much of you the Faewild owns. Each rise brings a mutation: roll one, or make up one that
      suits the moment.

out:
  name: Claimed
  when: attunement >= 6
  text: >-
    Everyone stops to watch your last change. Play on as your aspect alone, and offer the others
    bargains.

endings:
  lost: {when: all(attunement >= 6), text: The sun comes up on an empty field.}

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
    name: Making an escapee
    text: |
      Answer these aloud, and write them down.

      1. What work do you do?
      2. What is it in you that the fae find lovely?
      3. Who or what is pulling you home?
      4. What are you called?

      Then read out the three aspects, and take one each. If your table would be happier with a GM,
      that player takes all three, and no escapee.

  environment:
    name: The Environment
    text: |
      You are the path, the weather and the hour. You do not hate them. You have simply begun to
      grow round them, as a tree does round a fence. You lead the second act.

      - Describe something beautiful, then add one detail too many.
      - Change what is behind them.
      - Show just enough of the way home to keep them walking.
      - When they fail, part them, turn them about, or let the night run on.

      For ideas, roll on <see locations> and <see moments>.

  temptations:
    name: The Temptations
    text: |
      You are every voice that says *stay*. You have read what each of them wrote about home, and
      you can do better. You never lie outright. You lead the third act.

      - Offer one of them exactly what they lack, where the others cannot hear.
      - Ask who is really waiting for them.
      - Be a generous host, and keep count.
      - When they fail, make it look like a friend’s doing.

      For ideas, roll on <see fae> and <see bargains>.

  monsters:
    name: The Monsters
    text: |
      You are what the Faewild sends when asking has not worked. Nobody can beat you: to fight is
      to fail, with no roll. They must run, hide or think. You lead the fourth act.

      - Be heard long before you are seen.
      - Keep one strict rule, and let them work it out.
      - Wear something that was once a traveller’s.
      - When they fail, take something from them, and let them run a little further.

  acts:
    name: The five acts
    text: |
      Whoever leads an act frames its scenes, and says how things go wrong. When the leader’s own
      escapee rolls, the player on their left does that.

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
    ruling: The draft leaves the first act blank, and does not say who leads which. These are ours.

rolls:
  attunement-roll:
    text: The Faewild reaches for you, or you see what a human mind has no room for.
    dice: {dark_die: d6}
    result: dark_die - attunement
    outcomes:
      rises: {when: 1+, do: &attune [attunement += 1, draw mutations]}
      holds: {when: 0 or less, text: "You are still yourself, as far as you can tell."}
    odds: {attunement: [1, 2, 3, 4, 5]}
    examples:
      - {set: {attunement: 4}, dice: [4], outcome: holds}
      - {set: {attunement: 4}, dice: [5], outcome: rises, tracks: {attunement: 5}}

  risk:
    name: Risk roll
    text: Say what you hope for. The others say what could go wrong. Then take your dice.
    summary: |
      - Take a light die if a human could do this, and another for your work or a bargain. Add the
        dark die if you call on the Faewild. Read the highest.
      - If the highest is dark and beats your Attunement, your Attunement rises.
      - If the highest is light, you may add a dark die and roll them all again.
      - Once you have rolled a dark die, others may help with a light die each. A helper whose die
        matches a dark one, before or after the reroll, gains 1 Attunement.
    ask:
      light_dice:
        is: 0-2
        text: One if a human could do this. One for your work, or for a <see bargain>.
      dark_dice: {is: 0-1, text: "One if you call on the Faewild, or on a mutation."}
      helpers:
        is: 0-2
        needs: dark_dice > 0 and helpers < characters
        text: Having seen your roll, each says how they put themselves in danger, and rolls a light die.
      reroll: {name: You want a reroll, is: flag, text: "You may have one if your highest die is light."}
      settle: {name: You would settle for a 4 or 5, is: flag}
      fighting: {name: You fight a monster, is: flag}
    dice:
      light: highest((light_dice)d6)
      dark: (dark_dice)d6
      first_help: d6 if helpers >= 1 else 0
      second_help: d6 if helpers >= 2 else 0
      best_light: max(light, first_help, second_help)
      rerolling: reroll and best_light > dark and best_light < 6 - 2 * settle
      final_light: highest((light_dice)d6) if rerolling else light
      new_dark: (dark_dice + 1 if rerolling else 0)d6
      final_dark: highest(new_dark) if rerolling else dark
    result: max(final_light, first_help, second_help, final_dark)
    outcomes:
      success: {when: 6, text: You do it. Tell us how.}
      complication: {when: 4-5, text: "You do it, and the leading aspect adds a catch."}
      failure: {when: 3 or less, if: fighting, text: The leading aspect says how it goes wrong.}
    after:
      - if: final_dark == result and final_dark > attunement
        do: *attune
      - if: helpers >= 1 and (first_help == dark or first_help in new_dark)
        do: [other.attunement += 1, draw mutations]
      - if: helpers >= 2 and (second_help == dark or second_help in new_dark)
        do: [third.attunement += 1, draw mutations]
    ruling: >-
      A tie for highest counts as dark. Only the final roll can raise your own Attunement. With no
      dice you fail. You get one reroll, and help comes before it.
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
      - {outcome: failure}

  reduction:
    name: Reduction roll
    text: Do something that only a human would, and mean it.
    available: attunement == 5
    dice: {dark_die: d6}
    result: dark_die - attunement
    outcomes:
      falls: {when: -1 or less, text: Rub out whichever mutation fits., do: attunement -= 1}
      holds: {when: 0+, text: It feels like acting.}
    odds: {attunement: 5}
    examples:
      - {set: {attunement: 5}, dice: [4], outcome: falls, tracks: {attunement: 4}}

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
      prompt: What each aspect is like here, for its own player to read.
      required: true
      count: 1+
      fields:
        name: {required: true}
        aspect: {required: true, options: [environment, temptations, monsters]}
        wants: {label: It wants}
        moves: {many: true, prompt: Things that its player can do.}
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
          bargains: {label: Bargains struck, lines: 4}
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
      - show: [acts]
      - {starts: half, show: [risk, attunement-roll, reduction]}
