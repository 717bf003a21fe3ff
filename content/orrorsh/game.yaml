players: 2-5

tracks:
  mind: {typical: 10, min: 1, max: 30, text: "Your wits. It is an attribute, where 8 is ordinary."}
  spirit: {typical: 10, min: 1, max: 30, text: "Your conviction, another attribute."}
  resistance:
    typical: 5
    min: none
    text: >-
      Your guard against temptation. At first, the Value of Spirit, +1 each for the skills Faith, Focus and
      Willpower, −1 for each arcane (magical) skill.
  true_fear:
    name: True Fear
    typical: 10
    text: >-
      The hold of your deepest dread. At first 10, +1 for each occult or arcane skill, − your adds
      (points) in Willpower.
  persistence:
    typical: 20
    text: >-
      Your will to go on. At first Mind + Spirit + Faith, Focus and Willpower adds − occult and
      arcane adds.
  fear:
    typical: 11
    text: Your wish to go home. At first 6 + the Value of (all your adds + True Fear − 30).
  truth:
    text: What you understand of the horror. At first 1 each for Faith, Focus and any arcane skill.
  power: {text: "Earned by wicked acts, and spent against horrors. At first 0."}
  base_evil: {name: Base Evil, text: All your wickedness. At first 0.}
  available_evil: {name: Available Evil, text: What is left of it to spend.}
  possibilities:
    start: 10
    text: Luck. After rolling a Bonus, you may spend one to add another d20.

charts:
  bonus:
    of: roll
    text: To roll a Bonus, roll a d20. On every 10 and every 20, roll again and add.
    rows:
      1: -12
      2: -10
      3-4: -8
      5-6: -5
      7-8: -2
      9-10: -1
      11-12: 0
      13-14: 1
      15: 2
      16: 3
      17: 4
      18: 5
      19: 6
      20: 7
      21-25: 8
      26+: {is: 7 + ceil((roll - 20) / 5), summary: "9, and 1 more each 5"}
  value:
    of: amount
    ruling: We round down, and TORG up.
    rows:
      1 or less: 0
      2: 1
      3: 2
      4-5: 3
      6-9: 4
      10-14: 5
      15-24: 6
      25-39: 7
      40-59: 8
      60-99: 9
      100-9999:
        is: >-
          10 + (amount >= 150) + (amount >= 250) + (amount >= 400) + (amount >= 600) + (amount >= 1000)
          + (amount >= 1500) + (amount >= 2500) + (amount >= 4000) + (amount >= 6000)
        summary: 5 more for each ×10
  favour:
    packets: false
    of: bonus_rolled
    text: How pleased the dark is with a convert.
    rows: {0 or less: 0, 1-2: 1, 3-6: 2, 7-11: 3, 12+: 4}
  restricted:
    packets: false
    name: Restricted cost
    of: rating
    text: >-
      What a power costs with a restriction. <see nocturnal> is for powers of Evil, and
      <see daylight> for powers of Light. <see graveyard> suits either, and joins with neither.
    rows: {1: {is: 1 / 2, summary: ½}, 2: 1, 3: 2}

formulas:
  fresh_bonus:
    packets: false
    name: a Bonus
    summary: Roll a d20, again on every 10 and 20, and read the total on the Bonus chart.
    is: bonus(d20 exploding on 10 or 20)
  masters_share:
    name: Master’s share
    packets: false
    summary: A master takes half, rounded down, but every servant keeps at least 1.
    takes: [earned, servants]
    is: max(0, min(floor(earned / 2), earned - servants))

guides:
  safety:
    name: Playing safely
    safety: true
    text: |
      These rules push good people into doing cruel things, and use an old-fashioned idea of madness.

      - **Before you start,** read out the content warnings, and agree which wicked acts are out of
        bounds. The dark can always think of another.
      - **No act against a player’s character** without that player’s yes.
      - **What horror does to a hunter’s mind** belongs to their player, who may turn down any result.
      - **The X-card** (John Stavropoulos). Touch it to take back what was just said.
      - **The door is open.** Anyone may pause or leave.
  hunting:
    name: The hunt
    text: |
      The players are hunters in Orrorsh, a realm of horror from the game TORG. Clues give Truth,
      which buys the six things that must be learned. Then corner the horror,
      <see block-power as block its powers>, <see return-fear as return its fear>, foil its last
      trick, and win the <see confrontation>.
    ruling: >-
      Once they hold a clue to a thing, the hunters may pay its cost at any pause, in any shares, and
      the GM tells it. A guess opens no scene.
  true-natures:
    packets: false
    name: Making a hunter
    text: |
      Take a TORG character, or share 60 points among Mind, Spirit, Perception, Charisma, Dexterity
      and Strength, and 16 adds among skills of your own naming. Occult, Faith, Focus and Willpower
      are skills that these rules ask about. Then settle these, in order.

      1. **True nature.** You are an <see ord>, a <see storm-knight> or a horror. A visitor who is
         already evil or corrupt, and spends Possibilities on this realm’s powers, is a horror.
      2. **True form.** What you look like to those who can see what you are. A miser may be a
         walking corpse, and a walking corpse a frightened man.
      3. **True Fear.** What you arrange your life to avoid. The nobler you are, the meaner it is
         likely to be.
      4. **<see true-death as True death>,** for a horror only. It grows out of the fear.
      5. **True persona.** Who you are when cornered. It must be strikingly unlike your public face,
         and is duller if it is merely the opposite.

      Last, work out <see starting-resistance>, <see starting-fears>, <see starting-persistence>,
      <see starting-truth> and <see starting-evil>. A Storm Knight has 10 Possibilities, and an ord 1.
    ruling: >-
      The points and adds are ours, for a table without TORG. So is the extra d20 that a Possibility
      buys. A hunter starts with no Power.
  making-a-hunt:
    packets: false
    name: Making a hunt
    text: |
      To end a horror, hunters must learn who it is, its powers, its weaknesses, its lair, its
      <see true-death>, and how to bring that about. Give each a cost in Truth, with the name and the
      powers cheapest, and two ways in.

      Truth comes in pieces: small (1 to 2), medium (3 to 6), large (7 to 12) and vital (13 to 20).
      Lay out at least six times the horror’s Power, where it can be found before it is needed.
    ruling: >-
      Beyond the six costs, leave enough Truth to match its True Fear, and 1 more, since it escapes
      from hunters who have none.
  many-horrors:
    packets: false
    name: Meeting several horrors
    text: >-
      Set aside the weakest and the strongest, add their Base Evil, and take the Value. Of the rest,
      add 1 for each as strong as the strongest, 1 for every four as weak as the weakest, and 1 for
      every two in between, rounding up. Add the total to your Fear and True Fear.
    ruling: Horrors that are all alike count as the strongest.
  defeat:
    packets: false
    name: When it gets away
    text: |
      Against <see return-fear as the return of its fear>, a horror adds any Power that it has left,
      and may spend that to add it again. It may also burn points of Fear, to add them to its d20.

      If it stays defiant, each hunter who gave Truth tests Spirit against the same target, or takes
      that much stun. For each who passes out, it gains the target’s Value in Available Evil. Then it
      flees or attacks, as its true persona would.

      Half of the Truth that the hunters had, and 1 for each survivor, returns at 1 a day, shared
      evenly, while they do nothing but rest. They may try again, or post what they know to someone else.
    ruling: >-
      Without TORG, a hunter who fails that test passes out for the scene. The source does not say how
      fast Power drains, so a cornered horror loses the cost of each power that it uses.
  wickedness:
    packets: false
    name: Wickedness and Power
    text: >-
      A <see wicked-act> earns as much Power as the Value of all the points that it moves, up or down,
      which is four times its rating. At Persistence 0 it is different: Persistence rises by the rating,
      True Fear stays as it is, and you gain the Value of three times the rating.
    ruling: The rise in Evil counts once among the points moved.
  refusing:
    packets: false
    name: Refusing temptation
    text: |
      A <see storm-knight> who is <see compelled> may refuse the act. Ords and horrors cannot.

      - **Once.** The act must now be rated 2, and the GM offers one within six hours. Possibilities
        still cost double, and TORG’s cards cannot help you.
      - **Twice.** It must be rated 3, and you go looking for it. You cannot heal, spend
        Possibilities, or roll again on a 10 or 20. Every attribute wastes by 1 an hour, and you die
        when all are 0. Once you give in, each returns at 3 an hour.
      - **For a whole day.** Check again, as you now are. Each failure adds an act rated 1 to the
        debt. You keep waking in the middle of the deed, each time nearer to its end.
  obligations:
    packets: false
    name: The ten obligations
    text: |
      After a <see subjugate as subjugation>, a servant owes five things. To fail in one is a
      <see wicked-act> rated 1, and it must take its punishment.

      - **Obedience.** It carries out any plain order as well as it can, with no quibbling.
      - **Loyalty.** It does not betray a master who keeps faith with it.
      - **Service.** It works for the master’s ends, in whatever post it is given.
      - **Protection.** It guards the master, and the piece of the master’s Truth that it holds. If
        that is forced from it, it reports so at once.
      - **Sacrifice.** Unless told not to, it dies to save the master.

      The master owes five in return. Each lapse lets the servant try to <see renew-bond as break
      free>, and adds 1 to its next attempt. If it chooses to stay, it steals 1 Truth.

      - **Liberty.** Time for its own affairs. A day a week is plenty, and an hour too little.
      - **Consideration.** Its needs are met, the need for wickedness among them.
      - **Support.** Help with any aim of its own that does not cross the master’s.
      - **Protection.** Shelter, unless the master is in danger too.
      - **Dignity.** It is never humiliated.

      A punishment is no lapse unless it is excessive, has no set end, or threatens the servant’s
      existence. A master may release a servant at any time, and must then begin afresh.

rolls:
  bonus-roll:
    packets: false
    summary: >-
      Roll a d20. On every 10 and every 20, roll again and add. Read the total on the Bonus chart.
    result: fresh_bonus
    examples:
      - {dice: [3], result: -8}
      - text: A 10 and then a 20 each roll again, for 33 in all.
        dice: [10, 20, 3]
        result: 10

  test:
    summary: >-
      Roll an attribute + your adds (points) in a skill that suits + a Bonus − the difficulty, which
      is 12 or your opponent’s score. Each wound is −1, and a fourth fells you.
    ask:
      score: {name: Attribute and adds, is: 0-40, default: 12}
      difficulty: {is: 0-40, default: 12}
    result: score + fresh_bonus - difficulty
    outcomes:
      failure: {when: -1 or less, fails: true, text: "In a fight, take a wound."}
      success: {when: 0+, text: "In a fight, deal one."}
    ruling: This stands in for TORG’s rules.
    odds: {score: [8, 10, 12, 14]}
    examples:
      - {text: You search a room with Perception 11 and 2 adds in Searching., set: {score: 13}, dice: [9], outcome: success}

  resistance-check:
    summary: >-
      Each morning, and when a wicked act beckons, secretly roll Mind + Resistance + a Bonus − True
      Fear, with no Possibility. Go from the lowest Resistance up, until someone fails.
    ask:
      shift:
        name: Points moved to Resistance
        is: -2 to 2
        default: 0
        text: How far from even you split a superior or spectacular gain.
    result: mind + resistance + fresh_bonus - true_fear
    outcomes:
      failure:
        when: -1 or less
        fails: true
        summary: True Fear rises by the shortfall. You are <see compelled>.
        do: [true_fear += abs(result), gain compelled]
      minimal: {when: 0, text: No change.}
      average:
        when: 1-2
        summary: Resistance and Persistence +1.
        do: [resistance += 1, persistence += 1]
      good:
        when: 3-6
        text: Heal a wound, and make no more checks today.
        summary: Both +2. Heal a wound, gain a Possibility, and check no more today.
        do: [resistance += 2, persistence += 2, possibilities += 1]
      superior:
        when: 7-11
        text: Heal two wounds, and make no checks for 36 hours.
        summary: >-
          Split 6 between them, at least 1 each. Heal 2 wounds, gain 2 Possibilities, and skip 36
          hours’ checks.
        do: [resistance += 3 + shift, persistence += 3 - shift, possibilities += 2]
      spectacular:
        when: 12+
        text: >-
          Heal fully, and make no checks for a week. Among your companions, heal one wound, give 1
          Resistance, and give 1 more of Resistance or Persistence.
        summary: >-
          Split 8, at least 2 each. Heal fully, gain 3 Possibilities, and skip a week’s checks. Give
          companions a healed wound, 1 Resistance, and 1 of either.
        do: [resistance += 4 + shift, persistence += 4 - shift, possibilities += 3]
    odds: {resistance: [2, 5], true_fear: [10, 14, 18]}
    examples:
      - text: You have Mind 10, Resistance 2 and True Fear 10.
        set: {resistance: 2}
        dice: [5]
        result: -3
        outcome: failure
        tracks: {true_fear: 13, compelled: yes}
      - {set: {resistance: 2, shift: 2}, dice: [19], outcome: superior, tracks: {resistance: 7, persistence: 21}}

  persistence-check:
    summary: >-
      Each night, and after a horror or a Truth raises your Fear, stake 1 or more Persistence and
      cross it off. Roll what is left + a Bonus − Fear − the stake.
    available: risk <= persistence
    ask:
      risk: {name: Stake, is: 1-50, text: The Persistence that you stake.}
    before: persistence -= risk
    result: persistence + fresh_bonus - (fear + risk)
    outcomes:
      failure:
        when: -1 or less
        fails: true
        text: If you miss by more than you staked, it marks your face or hands for good.
        summary: You are <see broken>.
        do: gain broken
      minimal:
        when: 0
        summary: Regain the stake + 1. Fear rises by the stake − 1. True Fear −1.
        do: [persistence += risk + 1, fear += risk - 1, true_fear -= 1]
      average:
        when: 1-2
        summary: Regain twice the stake. Fear falls by the stake, and True Fear by half of it, or 2 if more.
        do: [persistence += 2 * risk, fear -= risk, "true_fear -= max(2, floor(risk / 2))"]
      good:
        when: 3-6
        text: A companion who held gains 1 Persistence.
        summary: Regain twice the stake. Both fears fall by the stake. An unbroken friend gains 1 Persistence.
        do: &heartened [persistence += 2 * risk, fear -= risk, true_fear -= risk]
      superior:
        when: 7-11
        text: >-
          One companion gains 2 Persistence, and another loses 2 Fear. You may give up a friend’s
          shortfall, and 1 more, from your result to keep them from breaking.
        summary: >-
          As good, but the friend gains 2, and another loses 2 Fear. Lower your result by a friend’s
          shortfall + 1 to save them.
        do: *heartened
      spectacular:
        when: 12+
        text: >-
          Two companions gain 2 Persistence, another loses 2 Fear, and all add 1 to this check. You
          may save one friend from breaking for 1 from your result, and two more at the usual price.
        summary: >-
          As superior, but two friends gain, all add 1 to this check, and you may save three, the
          first for only 1.
        do: *heartened
    after: {if: result >= 0 and broken, do: lose broken}
    odds: {fear: [11, 17], risk: [1, 2, 4]}
    examples:
      - text: With Persistence 20 and Fear 17, a stake of 4 needs a Bonus of 5.
        set: {persistence: 20, fear: 17, risk: 4}
        dice: [18]
        outcome: minimal
        tracks: {persistence: 21, fear: 20}
      - {set: {persistence: 20, fear: 17, risk: 4}, dice: [17], outcome: failure, tracks: {persistence: 16}}

  break-length:
    packets: false
    name: How long a Break lasts
    summary: >-
      Take the Value of your Fear less your Spirit. You hide for that many minutes, at least 1, and
      at least 100 metres away for each. Then make a second <see persistence-check>. Any success
      ends the Break. If you fail again you run further, and lose the stake but nothing from your
      attributes. A hunter who breaks twice has left the story, unless a wicked act drowns the fear.
    result: max(1, value(fear - spirit))
    ruling: >-
      We read the minutes as a Value, and make them at least 1. A failed check leaves Persistence low,
      though the source says Resistance. Half a stake rounds down, and a spectacular success eases both
      fears as a superior one does.
    examples:
      - {text: You have Fear 19 and Spirit 10., set: {fear: 19}, result: 4}

  meet-horror:
    name: Meeting a horror
    summary: >-
      Add the Value of its Base Evil to your Fear and True Fear.
    ask:
      evils: {name: their Base Evil, is: list of 1-999, from: evil.base}
    dice:
      weakest: min(evils)
      strongest: max(evils)
      more_weak: count(evils == weakest) - 1 if weakest < strongest else 0
      more_strong: count(evils == strongest) - (1 if weakest < strongest else 2)
      between: count(evils > weakest and evils < strongest)
      together: value(weakest + strongest) + ceil(more_weak / 4) + more_strong + ceil(between / 2)
    result: value(strongest) if count(evils) == 1 else together
    after: [fear += result, true_fear += result]
    examples:
      - text: You see a horror of Base Evil 9 for what it is.
        set: {evils: [9]}
        result: 4
        tracks: {fear: 15, true_fear: 14}
      - text: You meet a <see many-horrors as crowd> of them, four of Evil 1, five of 3, one of 8 and one of 12.
        set: {evils: [1, 1, 1, 1, 3, 3, 3, 3, 3, 8, 12]}
        result: 9

  discover-truth:
    name: Discovering Truth
    summary: >-
      For a scene’s clues together, each hunter rolls Occult adds + Truth + a Bonus, at least 0.
      Share the find in proportion to the totals, rounded down. The highest get a spare point each.
      Add your share to Truth, Resistance, Fear and True Fear.
    available: yours + sum(others) > 0
    ask:
      piece: {name: Truth found, is: 1-20}
      yours: {name: Your grasp, is: 0-99, default: 1}
      others: {name: the others’ grasp, is: list of 0-99}
    dice:
      whole: yours + sum(others)
      share: floor(piece * yours / whole)
      left_over: piece - share - sum(floor(piece * others / whole))
    result: share + (count(others > yours) < left_over)
    after: [truth += result, resistance += result, fear += result, true_fear += result]
    examples:
      - text: A piece worth 10, and hunters who grasp 7, 4 and 2.
        set: {piece: 10, yours: 7, others: [4, 2]}
        result: 6
        tracks: {truth: 6, fear: 17}
      - {set: {piece: 10, yours: 2, others: [7, 4]}, result: 1}

  grasp:
    packets: false
    name: Grasping a Truth
    text: When the party finds a piece of Truth, each hunter rolls this, for <see discover-truth>.
    summary: >-
      Roll your Occult adds + Truth + a Bonus.
    ask:
      occult: {name: Occult adds, is: 0-20}
    result: max(0, occult + truth + fresh_bonus)
    ruling: >-
      A grasp below 0 counts as 0. If all are 0, share evenly, and break a tie for the last point by
      lot. We share out a scene’s clues together, and not one by one. If the GM awards Possibilities
      for a find, each 3 Truth that you took passes one of yours to someone who learned less.

  wicked-act:
    summary: >-
      The GM rates needless cruelty from 1, a mean trick, to 5, a ruined life. Add that to Base and
      Available Evil, and take it from Resistance, Persistence and True Fear. Gain Power: the Value
      of four times the rating.
    ask:
      rating: 1-5
    dice:
      hollow: persistence == 0
      changes: rating * (3 if hollow else 4)
    after:
      - base_evil += rating
      - available_evil += rating
      - resistance -= rating
      - {if: hollow, do: persistence += rating, else: [persistence -= rating, true_fear -= rating]}
      - power += value(changes)
      - {if: compelled, do: lose compelled}
    examples:
      - text: A horror at Evil 6 / 3 commits an act rated 3.
        set: {base_evil: 6, available_evil: 3, rating: 3}
        tracks: {base_evil: 9, available_evil: 6}
      - {set: {persistence: 0, rating: 2}, tracks: {persistence: 2, true_fear: 10, power: 4}}

  block-power:
    name: Blocking a power
    summary: >-
      Each round, a cornered horror uses one of <see horrors-powers as its powers>, and loses its
      cost in Power, blocked or not. To block, say how, and spend the cost + 1 from your own Truth
      and Power, at least 1 of each. If the hunters’ Truth runs out, it escapes.
    available: from_truth <= min(cost, truth) and cost + 1 - from_truth <= power
    ask:
      cost: 1-3
      from_truth: {name: Truth spent, is: 1-3}
    after: [truth -= from_truth, power -= cost + 1 - from_truth]
    ruling: >-
      Each weakness learned blocks once, free.
    examples:
      - text: With 5 Truth and 3 Power, you block a power that costs 2.
        set: {cost: 2, from_truth: 2, truth: 5, power: 3}
        tracks: {truth: 3, power: 2}

  truth-roll:
    packets: false
    text: >-
      When you cannot think how to <see block-power as block a power>.
    summary: >-
      Roll a Bonus, less your Perception and the horror’s Power, plus your Occult adds. You may
      spend a Possibility. Whoever finds the answer must carry it out.
    ask:
      perception: {is: 1-30, default: 10}
      their_power: {name: Its Power, is: 0-30, from: power}
      occult: {name: Occult adds, is: 0-20}
      attempt: 1-6
    result: fresh_bonus - (perception + their_power - occult)
    outcomes:
      seen: {when: 0+, text: The answer comes freely.}
      bought:
        when: -1 or less
        text: The answer comes dear.
        summary: Pay the shortfall in Truth for the answer. A second hunter to try pays double, a third treble, and so on.
        do: truth -= attempt * abs(result)
    odds: {their_power: 5, occult: [4, 8]}
    examples:
      - text: You have Perception 10, 6 adds in Occult and 10 Truth, against Power 4.
        set: {their_power: 4, occult: 6, truth: 10}
        dice: [17]
        outcome: bought
        tracks: {truth: 6}

  return-fear:
    name: Returning its fear
    summary: >-
      At Power 0 it shows its true self. A leader spends Truth to lower its True Fear, point for
      point. The rest may help, equally, at two for one. At 0 it is afraid. If any is left, the
      leader rolls a target: a Bonus + the points lowered + the Value of the hunters’ highest Base
      Evil. It rolls a Bonus + the Values of its Fear and of its Possibilities − the target.
    available: poured <= truth
    ask:
      poured: {name: Truth poured in, is: 0-99}
      its_true_fear: {name: Its True Fear, is: 1-99, default: 12, from: true_fear_score}
      menace: {name: Party’s menace, is: 0-30, text: The Value of the highest Base Evil among you.}
      its_power: {name: Its Power, is: 0-60, text: Count twice what it spends on this.}
      its_fear: {name: Its Fear, is: 0-99, from: fear, text: "It may burn points of this to add them to its die."}
      its_possibilities: {name: Its Possibilities, is: 0-99, from: possibilities}
    before: truth -= poured
    dice:
      target: menace + poured + fresh_bonus
      its_nerve: its_power + value(its_fear) + value(its_possibilities) + fresh_bonus
    result: its_nerve - target
    outcomes:
      afraid:
        when: -1 or less
        if: poured >= its_true_fear
        text: It remembers. Now it can die.
        summary: Now it can die.
      defiant:
        when: 0+
        fails: true
        text: It escapes. Each who gave Truth tests Spirit against the target, or faints.
    ruling: >-
      The highest Evil stands for all.
    odds: {truth: 12, its_fear: 10, poured: [4, 8, 12]}
    examples:
      - text: You spend 12 Truth on a True Fear of 12, so the dice cannot save it.
        set: {truth: 12, poured: 12}
        dice: [1, 19]
        outcome: afraid
        tracks: {truth: 0}

  confrontation:
    name: Final confrontation
    summary: >-
      Each round, the leader rolls a Bonus + all their Truth. Subtract the horror’s roll: a Bonus +
      the highest of its Fear, True Fear and Power. The round’s winner loses what they added, and
      tallies the margin. Victory takes a tally of its starting Power or True Fear, whichever is
      lower.
    available: spent <= truth
    ask:
      spent: {name: Truth added, is: 0-99, text: All that the leader has left.}
      its_spent: {name: What it adds, is: 0-99, text: "The highest of its Fear, True Fear and Power."}
    dice:
      hunter: spent + fresh_bonus
      horror: its_spent + fresh_bonus
    result: hunter - horror
    outcomes:
      gaining: {when: 1+, summary: The leader tallies., do: truth -= spent}
      level: {when: 0, text: Roll again.}
      losing: {when: -1 or less, fails: true, text: The horror tallies.}
    ruling: >-
      We tally margins, and it adds only its highest.
    odds: {truth: 8, spent: [0, 4, 8], its_spent: [0, 6]}
    examples:
      - text: You have 4 Truth left, and it has 6 Fear. If it began with Power 4, this round wins.
        set: {truth: 4, spent: 4, its_spent: 6}
        dice: [17, 7]
        result: 4
        outcome: gaining
        tracks: {truth: 0}

  destroy-horror:
    name: Destroying a horror
    summary: >-
      If the winning leader describes its <see true-death>, each hunter’s Persistence and Fear fall
      by its starting True Fear, and Truth by the Value of that.
    ask:
      its_true_fear: {name: Its starting True Fear, is: 1-99, from: true_fear_score.start}
    after: [persistence -= its_true_fear, fear -= its_true_fear, truth -= value(its_true_fear)]
    examples:
      - text: You have Persistence 20, Fear 11 and Truth 7, and it began with True Fear 10.
        set: {its_true_fear: 10, truth: 7}
        tracks: {persistence: 10, fear: 1, truth: 2}

  use-power:
    packets: false
    name: Using a power
    summary: >-
      Pay its cost in Available Evil or in Truth. Your Fear and Resistance fall by the cost, and if
      you paid in Evil, your True Fear rises by it. A power costs its rating, or with a restriction
      what the Restricted cost chart says. Restrict no more than half of yours. With the GM’s leave,
      the full price buys a restricted power and a variant that works only when it does not. You may
      hold <see powers> whose costs add up to the Value of your Base Evil.
    available: (restricted(rating) if limited else rating) <= (truth if paid_in_truth else available_evil)
    ask:
      rating: 1-3
      limited: {name: It has a restriction, is: flag}
      paid_in_truth: {name: You pay in Truth, is: flag}
    dice:
      cost: restricted(rating) if limited else rating
    after:
      - if: paid_in_truth
        do: truth -= cost
        else: [available_evil -= cost, true_fear += cost]
      - fear -= cost
      - resistance -= cost
    examples:
      - text: A horror at Evil 6 / 6 uses a power that costs 3.
        set: {base_evil: 6, available_evil: 6, rating: 3}
        tracks: {base_evil: 6, available_evil: 3}
      - {set: {truth: 2, limited: yes, paid_in_truth: yes}, tracks: {truth: 3/2, true_fear: 10}}

  rest:
    packets: false
    text: >-
      Unbroken quiet, in someone’s care. A visit from a fellow hunter restarts the count or, under
      a kinder GM, halves it. Meeting a horror whose True Fear is above your gain undoes it all.
    summary: >-
      Take the Value of the days that you rest. Add it to Resistance, and take it from Fear and
      Truth. A day in a sanatorium counts as one, and at a retreat outside Orrorsh as two. Other
      days abroad count as a half on holiday, or a quarter at work. With fellow hunters there, those
      become a third and a seventh.
    ask:
      days: 1-3650
      place: {is: [sanatorium, retreat_abroad, holiday_abroad, work_abroad]}
      company: {name: Fellow hunters are with you, is: flag}
    dice:
      at_ease: days / (3 if company else 2)
      at_work: days / (7 if company else 4)
      counted: >-
        days if place == sanatorium else 2 * days if place == retreat_abroad
        else at_ease if place == holiday_abroad else at_work
    result: value(counted)
    after: [resistance += result, fear -= result, truth -= result]
    examples:
      - {text: You rest for 45 days., set: {days: 45}, result: 8, tracks: {resistance: 13, fear: 3}}
      - {set: {days: 14, place: holiday_abroad}, result: 4}

  disturbance:
    packets: false
    text: >-
      See how you stand after a hunt, or a rest.
    summary: >-
      Your nerve is the lower of Resistance and Persistence. Unless you are steady, take one of the
      <see quirks> for every 5 that your nerve is below your Spirit, and one for every 5 Fear.
    dice:
      nerve: min(resistance, persistence)
    result: floor(max(0, spirit - nerve) / 5) + floor(fear / 5)
    outcomes:
      insane:
        if: nerve < spirit / 6 and fear > 3 * spirit / 2
        summary: Nerve under a sixth of Spirit, and Fear over one and a half times Spirit. You are <see insane>.
        do: gain insane
      severely_disturbed:
        if: nerve < spirit / 4 and fear > spirit
        summary: Nerve under a quarter of Spirit, and Fear over Spirit. You are <see severely-disturbed>.
        do: gain severely-disturbed
      disturbed:
        if: nerve < spirit / 2 and fear > spirit / 2
        summary: Nerve under half of Spirit, and Fear over half. You are <see disturbed>.
        do: gain disturbed
      steady: {if: yes, text: You take no quirks., summary: Anything better. You take no quirks.}
    ruling: A level needs both of its comparisons. Take the worst that you meet.
    examples:
      - text: You have Spirit 10, Resistance 4 and Fear 6.
        set: {resistance: 4, fear: 6}
        outcome: disturbed
        result: 2
      - {set: {resistance: 2, fear: 11}, outcome: severely_disturbed}
      - {set: {resistance: 1, fear: 16}, outcome: insane}
      - {set: {resistance: 5, fear: 30}, outcome: steady}

  starting-resistance:
    packets: false
    name: Starting Resistance
    summary: >-
      Take the Value of your Spirit, less the Value of any Possibilities that you have spent on this
      realm’s powers. If you have TORG’s Honour, take the Value of Spirit + Honour in place of both.
      If you have Corruption, start from 0, and subtract both the Value of Spirit + Corruption and
      the Value of those Possibilities. In every case, add 1 for each steadying trait (Faith, Focus,
      Willpower and the like), and subtract 1 for each arcane skill or piece of cyberware.
    ask:
      past: {name: Your past, is: [plain, honour, corruption]}
      score: {name: Honour or Corruption, is: 0-30}
      spent: {name: Possibilities spent on powers, is: 0-100}
      helps: {name: Steadying traits, is: 0-10, text: "Faith, Focus, Willpower and the like."}
      harms: {name: Weakening traits, is: 0-10, text: Each arcane skill and each piece of cyberware.}
    after:
      - text: You have Spirit 10 and Willpower.
        if: past == plain
        do: resistance = value(spirit) - value(spent) + helps - harms
      - {if: past == honour, do: resistance = value(spirit + score) + helps - harms}
      - {if: past == corruption, do: resistance = helps - harms - value(spirit + score) - value(spent)}
    ruling: The formula for corruption gives a penalty, so we have turned its sign.
    examples:
      - {set: {helps: 1}, tracks: {resistance: 6}}
      - {set: {past: honour, score: 5, harms: 1}, tracks: {resistance: 5}}
      - {set: {past: corruption, score: 5, spent: 4, helps: 1}, tracks: {resistance: -8}}

  starting-fears:
    packets: false
    name: Starting True Fear and Fear
    summary: >-
      True Fear is 10, +1 for each occult or arcane skill, less your adds in Willpower. For Fear,
      total all your skill adds, subtract 30, and add your True Fear. Take the Value of that, and
      add 6.
    ask:
      occult_skills: {name: Occult and arcane skills, is: 0-20}
      willpower: {name: Willpower adds, is: 0-10}
      adds: {name: All skill adds, is: 0-200, default: 30}
    after:
      - true_fear = 10 + occult_skills - willpower
      - fear = value(adds - 30 + true_fear) + 6
    ruling: >-
      A total below 1 has a Value of 0.
    examples:
      - text: You have two occult skills, 1 add in Willpower, and 36 adds in all.
        set: {occult_skills: 2, willpower: 1, adds: 36}
        tracks: {true_fear: 11, fear: 12}

  starting-persistence:
    packets: false
    name: Starting Persistence
    summary: >-
      Add Mind, Spirit and your adds in steadying skills, counting those twice in your tag skill,
      the one that defines you. Subtract your occult and arcane adds, and 1 for each arcane theorem
      that you know.
    ask:
      occult_adds: {name: Occult and arcane adds, is: 0-30}
      theorems: {name: Arcane theorems, is: 0-30}
      steadying_adds: {is: 0-30, text: Count those of a tag skill twice.}
    after: persistence = mind + spirit - occult_adds - theorems + steadying_adds
    examples:
      - text: You have Mind 10, Spirit 10, 3 adds in Occult, one theorem, and 2 adds in Faith.
        set: {occult_adds: 3, theorems: 1, steadying_adds: 2}
        tracks: {persistence: 18}

  starting-truth:
    packets: false
    name: Starting Truth
    summary: >-
      Take 1 for Faith, 1 for Focus, and 1 for each arcane skill.
    ask:
      skills: {name: "Arcane skills, Faith and Focus", is: 0-20, text: One for each that you have.}
    after: truth = skills

  starting-evil:
    packets: false
    name: Starting Evil
    text: Only for someone who has given themselves to the dark. Everyone else starts with none.
    summary: >-
      Take the Value of your Corruption plus the Possibilities that you spent on powers. The GM
      rolls a Bonus, and adds what the Favour chart gives for it. That is both your Base Evil and
      your Available Evil.
    ask:
      spent: {name: Possibilities spent on powers, is: 0-100}
      corruption: 0-30
    result: value(spent + corruption) + favour(fresh_bonus)
    after: [base_evil = result, available_evil = result]
    examples:
      - text: A convert with Corruption 4 spends 6 Possibilities.
        set: {spent: 6, corruption: 4}
        dice: [16]
        tracks: {base_evil: 7, available_evil: 7}

  subjugate:
    packets: false
    name: Subjugation
    text: >-
      Truth can enslave as well as destroy. Each day of holding a Storm Knight must be paid for
      again, and for an ord to try this at all is a wicked act.
    summary: >-
      Stake some Truth, and roll it + your Evil + a Bonus, less their defence. A horror defends with
      Evil + Mind. If you are an ord, only half of your stake counts, and its Evil counts half as
      much again. A person defends with one and a half times Spirit, + Persistence, + their
      Possibilities if a Storm Knight or − them if an ord. The stake is spent, unless a horror is
      taking an ord.
    available: stake <= truth
    ask:
      case: {is: [horror_on_horror, ord_on_horror, horror_on_ord, horror_on_knight]}
      stake: {name: Truth staked, is: 0-50}
      their_evil: {name: Their Evil, is: 0-99}
      their_mind: {name: Their Mind, is: 1-30, default: 10}
      their_spirit: {name: Their Spirit, is: 1-30, default: 10}
      their_persistence: {name: Their Persistence, is: 0-60}
      their_possibilities: {name: Their Possibilities, is: 0-30}
    before: {if: case != horror_on_ord, do: truth -= stake}
    dice:
      force: (stake / 2 if case == ord_on_horror else stake) + base_evil
      a_horror: (3 * their_evil / 2 if case == ord_on_horror else their_evil) + their_mind
      a_person: >-
        3 * their_spirit / 2 + their_persistence
        + (their_possibilities if case == horror_on_knight else -their_possibilities)
      defence: a_horror if case == horror_on_horror or case == ord_on_horror else a_person
    result: force + fresh_bonus - defence
    outcomes:
      bound: {when: 0+, text: "They must obey. See <see obligations>, <see term-of-service> and <see holding-ords>."}
      free: {when: -1 or less, fails: true, text: They know what you tried.}
    ruling: Evil here is Base Evil.
    odds: {truth: 20, base_evil: 8, their_evil: 6, stake: [4, 8, 12]}
    examples:
      - text: A horror of Evil 8 stakes 8 Truth against one of Evil 6 and Mind 10.
        set: {truth: 8, stake: 8, base_evil: 8, their_evil: 6}
        dice: [11]
        outcome: bound
        tracks: {truth: 0}
      - {set: {case: ord_on_horror, truth: 20, stake: 20, their_evil: 6}, dice: [19], result: -3, outcome: free}

  holding-ords:
    packets: false
    name: Taking another ord
    summary: >-
      Pay 1 Truth if the new ord raises the Value of the number that you hold. Each week, pay that
      whole Value again, in Truth or Evil.
    ask:
      flock: {name: Ords now held, is: 1-999}
    result: value(flock) - value(flock - 1)
    after: truth -= result
    examples:
      - text: A horror with 3 Truth takes its sixth ord.
        set: {flock: 6, truth: 3}
        result: 1
        tracks: {truth: 2}

  term-of-service:
    packets: false
    summary: >-
      Add 1 to the difference between your Evil and theirs. Read the Value chart backwards from
      that, for the days that the bond holds. For a lasting bond, give them 1 Truth and any amount
      of Evil, and add 1 to that amount instead. The gift raises only their Available Evil.
    available: donated <= available_evil
    ask:
      their_evil: {name: Their Evil, is: 0-99}
      donated: {name: Evil donated, is: 0-99}
    result: 1 + (donated if donated > 0 else abs(base_evil - their_evil))
    after: {if: donated > 0, do: [available_evil -= donated, truth -= 1]}
    examples:
      - text: A master of Evil 9 binds a servant of Evil 6, for a Value that stands for six days.
        set: {base_evil: 9, their_evil: 6}
        result: 4

  renew-bond:
    packets: false
    name: Renewing a bond
    text: >-
      When a term runs out, an unwilling servant struggles.
    summary: >-
      The master spends Truth, and rolls it + Evil + a Bonus. Subtract the servant’s roll: Evil +
      Mind + a Bonus, +1 for each of the master’s lapses, less the Value of the terms that it has
      served in a row. In a lasting bond, each counts only the Evil gained since the last roll, and
      the master also what was donated.
    available: stake <= truth
    ask:
      stake: {name: Truth staked, is: 0-50}
      your_evil: {name: Your Evil, is: 0-99, text: "For a lasting bond, what you have gained and donated since the last roll."}
      their_evil: {name: Their Evil, is: 0-99, text: "For a lasting bond, what they have gained since."}
      their_mind: {name: Their Mind, is: 1-30, default: 10}
      grievances: {is: 0-20, text: One for each duty of a master that you have neglected.}
      terms: {name: Terms served, is: 1-999}
    before: truth -= stake
    dice:
      master: stake + your_evil + fresh_bonus
      servant: their_evil + their_mind + grievances - value(terms) + fresh_bonus
    result: master - servant
    outcomes: {bound: 0+, free: {when: -1 or less, fails: true}}
    odds: {your_evil: [10, 16], their_evil: 6}
    examples:
      - text: A master of Evil 12 stakes nothing, against a servant of Evil 4 and Mind 10 after three terms.
        set: {your_evil: 12, their_evil: 4, terms: 3}
        dice: [11, 12]
        outcome: bound

  tribute:
    packets: false
    summary: >-
      At the end of each term, a master takes half of the Evil that its servants earned at its
      bidding, rounded down, but each keeps at least 1. A lieutenant adds its share to its own
      earnings, and passes half of that up in turn.
    ask:
      servants: {name: their servants, is: list of 0-999}
      earned: {name: what those earned, is: list of 0-999}
      own: {name: what each earned alone, is: list of 0-999}
    dice:
      takings: own + masters_share(earned, servants)
    result: sum(masters_share(takings, 1))
    after: [base_evil += result, available_evil += result]
    examples:
      - text: Groups of 2, 3 and 4 earn 4, 6 and 9, under lieutenants who earn 4, 2 and 6.
        set: {servants: [2, 3, 4], earned: [4, 6, 9], own: [4, 2, 6]}
        result: 10
      - {set: {servants: [3, 3, 4], earned: [4, 6, 9], own: [4, 2, 6]}, result: 9}

playstyles:
  a-quiet-week:
    text: >-
      A new hunter checks Resistance every morning, with no days off, and does the least that a
      failure demands.
    start: &novice {resistance: 2}
    moves: [resistance-check]
    between: &give-in {if: compelled, do: roll wicked-act with rating = 1}
    horizon: 7
    endings: &ends
      falling: {name: Past recovery, when: true_fear >= mind + resistance + 8}
      armoured: {name: Past temptation, when: mind + resistance >= true_fear + 12}
    milestones: &slope
      gave-in: {name: A first wicked act, when: compelled}
    watch: [resistance, true_fear]

  a-hunting-week:
    text: The same hunter, who also meets a horror of Evil 4 every night.
    start: *novice
    moves: [resistance-check]
    between: [*give-in, roll meet-horror with evils = 4]
    horizon: 7
    endings: *ends
    milestones: *slope
    watch: [resistance, true_fear]

wording:
  prefer: {Persistence: [Perseverance]}
  foreign: {Sanity: True Fear}

scenario:
  sections:
    briefing:
      heading: The summons
      prompt: How the first piece of Truth reaches the hunters.
      audience: players
      required: true
    horror: {heading: The quarry, prompt: The id of the horror., required: true, links: horror}
    history:
      heading: What has happened
      prompt: The whole story, for the GM.
      required: true
      run_sheet: true
    characters:
      heading: The hunters
      prompt: "Ready-made hunters. Give each `audience: players`."
      fields:
        true_nature: {prompt: An ord or a Storm Knight.}
        true_form: What they look like to those who can see.
        dread: {label: What you fear, prompt: "Their True Fear, in words."}
        true_persona: {label: When cornered, prompt: "Their true persona: who they are when cornered."}
        attributes: {label: Other attributes, prompt: "Perception, Charisma, Dexterity and Strength."}
        skills: {label: Other skills, prompt: "Those with no field of their own, and their adds."}
        mind: &number {type: number}
        spirit: *number
        resistance: *number
        true_fear: {label: True Fear, type: number}
        persistence: *number
        fear: *number
        truth: *number
        possibilities: *number
        adds: {label: Adds in all, type: number, prompt: The adds of all their skills together.}
        occult: &adds {type: number, prompt: Their adds in this skill.}
        faith: *adds
        focus: *adds
        willpower: *adds
        arcane_skills: {type: number, prompt: How many they have.}
        arcane_adds: {type: number, prompt: "Their adds in those, and 1 for each theorem."}
    npcs: {run_sheet: true}
    temptations:
      prompt: Wicked acts that this hunt puts in their way.
      count: 1+
      fields:
        rating: {required: true, type: number, prompt: 1 to 5.}
    locations: {}
    scenes:
      required: true
      fields:
        confrontation:
          type: flag
          prompt: The horror’s fear is returned here. If no scene says so, every ending is taken to.
    clues:
      heading: Pieces of Truth
      required: true
      fields:
        size: {required: true, options: [small, medium, large, vital]}
        truth: {required: true, type: number, prompt: The Truth that it gives.}
    revelations:
      heading: What must be learned
      required: true
      fields:
        learns: {label: Tells them, options: [identity, powers, weaknesses, lair, true-death, method]}
        cost: {label: Truth cost, type: number}
  checks:
    - must: >-
        identity in revelations.learns and powers in revelations.learns
        and weaknesses in revelations.learns and lair in revelations.learns
        and true_death in revelations.learns and method in revelations.learns
      message: a hunt must let them learn all six things
      hint: >-
        Give `identity`, `powers`, `weaknesses`, `lair`, `true-death` and `method` a revelation each,
        under `learns`.
    - each: revelations
      must: cost >= 1 or not learns
      message: each of the six things has a Truth cost
      hint: Give it a `cost` of 1 or more.
    - each: revelations
      must: not learns or count(clues.reveals == this) >= 2
      message: each of the six things needs two ways in
      hint: Name it under `reveals` in a second piece of Truth.
    - must: sum(clues.truth * clues.reachable) >= sum(revelations.cost)
      message: the Truth that can be reached does not cover the costs
      hint: Add pieces of Truth, or lower a `cost`.
    - must: sum(clues.truth * clues.reachable) >= 6 * horror.power
      message: the Truth that can be reached is less than six times the horror’s Power
      hint: Add pieces of Truth, or make them larger.
    - each: clues
      must: >-
        truth >= 1 and truth <= 20 and size == (small if truth <= 2 else medium if truth <= 6
        else large if truth <= 12 else vital)
      message: this much Truth does not fit the size of the piece
      hint: Small is 1-2, medium 3-6, large 7-12 and vital 13-20.
    - each: temptations
      must: rating >= 1 and rating <= 5
      message: a wicked act is rated 1 to 5
    - must: any(scenes.ending)
      message: no scene is an ending
      hint: "Give at least one scene the line `ending: true`."
    - each: characters
      must: >-
        resistance == value(spirit) + (faith > 0) + (focus > 0) + (willpower > 0) - arcane_skills
        or not (mind and spirit)
      message: this is not a new hunter’s Resistance
      hint: >-
        It is the Value of Spirit, +1 each for Faith, Focus and Willpower, −1 for each arcane skill.
        For a veteran, or one with Honour or Corruption, allow this warning.
      warning: true
    - each: characters
      must: >-
        true_fear == 10 + (occult > 0) + arcane_skills - willpower
        or not (mind and spirit)
      message: this is not a new hunter’s True Fear
      hint: >-
        It is 10, +1 for Occult and for each arcane skill, less the adds in Willpower.
      warning: true
    - each: characters
      must: >-
        persistence == mind + spirit + faith + focus + willpower - occult - arcane_adds
        or not (mind and spirit)
      message: this is not a new hunter’s Persistence
      hint: >-
        It is Mind + Spirit + the adds in Faith, Focus and Willpower, less occult and arcane adds.
      warning: true
    - each: characters
      must: >-
        fear == 6 + value(adds - 20 + (occult > 0) + arcane_skills - willpower)
        or not (mind and spirit)
      message: this is not a new hunter’s Fear
      hint: >-
        Add True Fear to all their `adds`, subtract 30, take the Value, and add 6.
      warning: true
    - each: characters
      must: >-
        truth == (faith > 0) + (focus > 0) + arcane_skills
        or not (mind and spirit)
      message: this is not a new hunter’s Truth
      hint: >-
        It is 1 each for Faith, Focus and every arcane skill.
      warning: true
  costs:
    - name: Truth
      earned: {clues: truth}
      paid:
        revelations: cost
        scenes: horror.true_fear_score + 1 if confrontation or (ending and not any(scenes.confrontation)) else 0
      hint: >-
        Put more Truth before it, or lower a `cost`. The confrontation takes the horror’s True Fear,
        and 1 to spare.

horror:
  sections:
    power: {required: true, type: number, prompt: A hunt for it needs six times this in Truth.}
    evil:
      required: true
      fields:
        base: {required: true, type: number}
        available: {required: true, type: number}
        donated: {type: number, prompt: Evil that a master has given it.}
    true_fear_score: {heading: True Fear, type: number, prompt: The Truth that it takes to make it afraid.}
    fear: {type: number, prompt: "It adds this in the final confrontation. The least is usually 6."}
    possibilities: {type: number, prompt: "What it has saved for its last fight."}
    public_persona: {required: true, prompt: Who people take it for.}
    true_persona: {required: true, prompt: Who it is when cornered. Make it very different.}
    true_nature: {required: true, prompt: "What it is, and how it came to be."}
    true_form: {required: true, prompt: What it looks like to those who can see.}
    true_fear: {heading: What it fears, required: true}
    true_death: {required: true, prompt: "The one way to end it, which grows out of its fear."}
    powers:
      required: true
      count: 1+
      fields:
        name: {required: true}
        source: {required: true, options: [evil, light]}
        rating: {required: true, type: number, prompt: "1 to 3, before any restriction."}
        restriction: {many: true, options: [nocturnal, daylight, graveyard]}
        ground: {options: [hallowed, unhallowed, away], prompt: Which sort of Graveyard restriction it has.}
        cost: {required: true, type: number, prompt: "What it costs with its restriction, if any."}
    weaknesses: {count: 1+}
    lair: Where it rests.
    last_trick: Its way out when all seems lost.
  checks:
    - must: true_persona != public_persona
      message: the true persona must differ from the public one
      hint: Say who it is when it has nothing left to hide behind.
    - must: evil.available <= evil.base + evil.donated
      message: available Evil is more than base Evil
      hint: Lower it, or say how much a master gave with `donated`.
    - must: sum(powers.cost) <= value(evil.base)
      message: these powers cost more than the value of base Evil
      hint: Drop or restrict a power. Base Evil 6 buys 4 points, 10 buys 5, 15 buys 6 and 25 buys 7.
    - each: powers
      must: >-
        cost > 0 and (rating == 1 or rating == 2 or rating == 3)
        and cost == (restricted(rating) if count(restriction) > 0 else rating)
      message: this is not what the power costs
      hint: A power costs its rating of 1 to 3. A restriction takes 3 to 2, 2 to 1, and 1 to 1/2.
    - each: powers
      must: not (nocturnal in restriction and source != evil)
      message: only a power of Evil can be Nocturnal
    - each: powers
      must: not (daylight in restriction and source != light)
      message: only a power of Light can be limited to Daylight
    - each: powers
      must: not (graveyard in restriction and count(restriction) > 1)
      message: Graveyard does not combine with Nocturnal or Daylight
    - must: count(powers.restriction) <= count(powers) / 2
      message: more than half of its powers are restricted, which makes it easy to beat
      hint: Lift a restriction, or add a power that has none.
      warning: true

aids:
  character-sheet:
    name: Hunter
    panels:
      - write:
          name: Name
          attributes: Other attributes
          skills: Other skills and their adds
          true_nature: True nature
          true_form: True form
          dread: What you fear
          true_persona: When cornered
      - tracks: [mind, spirit, resistance, true_fear, persistence, fear, truth, power, base_evil, available_evil, possibilities]
      - tracks: [compelled, broken]
      - write:
          powers: Powers
          quirks: Wounds and quirks
      - show: [bonus]
      - starts: page
        show: [test, resistance-check, persistence-check, discover-truth, wicked-act, compelled, broken, value]
  track-mat:
    large: true
    text: Keep a heap of counters in each.
    panels:
      - tracks: [resistance, true_fear, persistence, fear, truth, power, base_evil, available_evil]
  reference:
    name: Rules at a glance
    panels:
      - show: [bonus, value, resistance-check, persistence-check, wicked-act]
