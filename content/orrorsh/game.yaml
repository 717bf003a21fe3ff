players: 2-5

tracks:
  resistance: {start: 5, min: none, text: Added to Mind when you are tempted.}
  true_fear: {name: True Fear, start: 10, text: "The hold of your deepest dread, and what temptation rolls against."}
  persistence: {start: 20, text: "Your will to go on, which you stake to keep going."}
  fear: {start: 11, text: How badly you want to go home.}
  truth: {text: "What you understand of the occult, and of your quarry. It is spent in using it."}
  base_evil: {name: Base Evil, text: All the wickedness that you have earned. It sets how frightening you are.}
  available_evil: {name: Available Evil, text: "What is left to spend. Write the two as base / available."}
  power: {text: "Strength earned by wicked acts, and spent against horrors."}
  mind: {start: 10, min: 1, max: 30, text: Your TORG attribute.}
  spirit: {start: 10, min: 1, max: 30, text: Your TORG attribute.}

charts:
  bonus:
    of: roll
    text: Every roll is read on this chart.
    rows:
      1: -12
      2: -10
      3-4: -8
      5-6: -5
      7-8: -2
      9-10: -1
      11-12: 0
      13-14: 1
      15-20: roll - 13
      21+: 7 + ceil((roll - 20) / 5)
  value:
    of: amount
    text: It turns a count of anything into a small number. Ten times as much is 5 more.
    ruling: >-
      TORG rounds up to the next step, but the examples of these rules round down, and so do we.
      Anything below 1 has a value of 0.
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
      100-149: 10
      150-249: 11
      250-399: 12
      400-599: 13
      600-999: 14
      1000-1499: 15
      1500-2499: 16
      2500-3999: 17
      4000-5999: 18
      6000-9999: 19
  favour:
    of: bonus_rolled
    text: How pleased the dark is with a convert.
    rows: {0 or less: 0, 1-2: 1, 3-6: 2, 7-11: 3, 12+: 4}
  restricted:
    name: Restricted cost
    of: rating
    text: >-
      What a power costs with a restriction. Nocturnal is for powers of Evil, and Daylight for
      powers of Light. Graveyard suits either, and joins with neither.
    rows: {1: 1 / 2, 2: 1, 3: 2}

formulas:
  fresh_bonus:
    name: a Bonus
    text: Roll a d20. On every 10 and every 20, roll again and add.
    is: bonus(d20 exploding on 10 or 20)
  masters_share:
    name: Master’s share
    text: A master takes half, but every servant keeps at least 1.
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
      - **Quirks and insanities belong to their player,** who may turn down any result.
      - **The X-card** (John Stavropoulos). Touch it to take back what was just said.
      - **The door is open.** Anyone may pause or leave.
  hunting:
    name: The hunt
    text: |
      To end a horror, hunters must learn six things: who it is, its powers, its weaknesses, its
      lair, its <see true-death>, and how to bring that about. Each costs Truth, and a hunt offers at
      least six times the horror’s Power in all.

      Truth comes in pieces: small (1 to 2), medium (3 to 6), large (7 to 12) and vital (13 to 20).

      Then corner it, and <see block-power as block its powers> until it has none to spend. Make it
      <see return-fear as feel its fear>, foil its last trick, and win the <see confrontation>. If
      your Truth runs out first, it gets away.
  refusing:
    name: Refusing temptation
    text: >-
      A <see storm-knight> who is <see compelled> may refuse. After one refusal the act must be rated
      2, and no cards can help you. After two it must be rated 3, you cannot heal or spend
      Possibilities, and each attribute wastes by 1 an hour until you give in. After a day, check
      again, and a failure adds another act to the debt.

rolls:
  bonus-roll:
    packets: false
    result: fresh_bonus
    examples:
      - {dice: [3], result: -8}
      - text: A 10 and then a 20 each roll again, for 33 in all.
        dice: [10, 20, 3]
        result: 10

  starting-resistance:
    packets: false
    name: Starting Resistance
    ask:
      past: {name: Your past, is: [plain, honour, corruption]}
      score: {name: Honour or Corruption, is: 0-30}
      spent: {name: Possibilities spent on powers, is: 0-100}
      helps: {name: Steadying traits, is: 0-10, text: "Faith, Focus, Willpower and the like."}
      harms: {name: Weakening traits, is: 0-10, text: Each arcane skill and each piece of cyberware.}
    after:
      - {if: past == plain, do: resistance = value(spirit) - value(spent) + helps - harms}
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
    ask:
      occult_skills: {name: Occult and arcane skills, is: 0-20}
      willpower: {name: Willpower adds, is: 0-10}
      adds: {name: All skill adds, is: 0-200, default: 30}
    after:
      - true_fear = 10 + occult_skills - willpower
      - fear = value(adds - 30 + true_fear) + 6
    examples:
      - {set: {occult_skills: 2, willpower: 1, adds: 36}, tracks: {true_fear: 11, fear: 12}}

  starting-persistence:
    packets: false
    name: Starting Persistence
    ask:
      occult_adds: {name: Occult and arcane adds, is: 0-30}
      theorems: {name: Arcane theorems, is: 0-30}
      steadying_adds: {is: 0-30, text: Count those of a tag skill twice.}
    after: persistence = mind + spirit - occult_adds - theorems + steadying_adds
    examples:
      - {set: {occult_adds: 3, theorems: 1, steadying_adds: 2}, tracks: {persistence: 18}}

  starting-truth:
    packets: false
    name: Starting Truth
    ask:
      skills: {name: "Arcane skills, Faith and Focus", is: 0-20, text: One for each that you have.}
    after: truth = skills

  starting-evil:
    packets: false
    name: Starting Evil
    text: Only for someone who has given themselves to the dark. Everyone else starts with none.
    ask:
      spent: {name: Possibilities spent on powers, is: 0-100}
      corruption: 0-30
    result: value(spent + corruption) + favour(fresh_bonus)
    after: [base_evil = result, available_evil = result]
    examples:
      - {set: {spent: 6, corruption: 4}, dice: [16], tracks: {base_evil: 7, available_evil: 7}}

  meet-horror:
    name: Meeting a horror
    text: Of a group, set the weakest and the strongest aside, and then count the rest.
    ask:
      evils: {name: their Base Evil, is: list of 1-999}
    dice:
      weakest: min(evils)
      strongest: max(evils)
      more_weak: count(evils == weakest) - 1 if weakest < strongest else 0
      more_strong: count(evils == strongest) - (1 if weakest < strongest else 2)
      between: count(evils > weakest and evils < strongest)
      together: value(weakest + strongest) + ceil(more_weak / 4) + more_strong + ceil(between / 2)
    result: value(strongest) if count(evils) == 1 else together
    after: [fear += result, true_fear += result]
    ruling: Horrors that are all alike count as the strongest.
    examples:
      - {set: {evils: [9]}, result: 4, tracks: {fear: 15, true_fear: 14}}
      - text: Four horrors of Evil 1, five of 3, one of 8 and one of 12.
        set: {evils: [1, 1, 1, 1, 3, 3, 3, 3, 3, 8, 12]}
        result: 9

  resistance-check:
    text: >-
      Each morning, and whenever a wicked act beckons. Roll in secret, lowest Resistance first, and
      stop when someone fails.
    ask:
      shift: {is: -2 to 2, default: 0, text: Moves part of a great success from Persistence to Resistance.}
    result: mind + resistance + fresh_bonus - true_fear
    outcomes:
      failure: {when: -1 or less, do: [true_fear += abs(result), gain compelled]}
      minimal: {when: 0, text: You are still yourself.}
      average: {when: 1-2, do: [resistance += 1, persistence += 1]}
      good:
        when: 3-6
        text: Heal a wound, take a Possibility, and make no more checks today.
        do: [resistance += 2, persistence += 2]
      superior:
        when: 7-11
        text: Heal two wounds, take two Possibilities, and make no checks for 36 hours.
        do: [resistance += 3 + shift, persistence += 3 - shift]
      spectacular:
        when: 12+
        text: >-
          Heal fully, take three Possibilities, and make no checks for a week. Among your companions,
          heal one wound, give 1 Resistance, and give 1 more of Resistance or Persistence.
        do: [resistance += 4 + shift, persistence += 4 - shift]
    odds: {resistance: [2, 5], true_fear: [10, 14, 18]}
    examples:
      - {set: {resistance: 2}, dice: [5], result: -3, outcome: failure, tracks: {true_fear: 13, compelled: yes}}
      - {set: {resistance: 2, shift: 2}, dice: [19], outcome: superior, tracks: {resistance: 7, persistence: 21}}

  persistence-check:
    text: Each night, whenever a horror or a Truth has raised your Fear, and to recover from breaking.
    available: risk <= persistence
    ask:
      risk: {is: 1-50, text: The Persistence that you stake.}
    before: persistence -= risk
    result: persistence + fresh_bonus - (fear + risk)
    outcomes:
      failure:
        when: -1 or less
        text: If you miss by more than you staked, it marks your face or hands for good.
        do: gain broken
      minimal:
        when: 0
        do: [persistence += risk + 1, fear += risk - 1, true_fear -= 1]
      average:
        when: 1-2
        do: [persistence += 2 * risk, fear -= risk, "true_fear -= max(2, floor(risk / 2))"]
      good:
        when: 3-6
        text: A companion who held gains 1 Persistence.
        do: &heartened [persistence += 2 * risk, fear -= risk, true_fear -= risk]
      superior:
        when: 7-11
        text: >-
          One companion gains 2 Persistence, and another loses 2 Fear. You may give up a friend’s
          shortfall, and 1 more, from your result to keep them from breaking.
        do: *heartened
      spectacular:
        when: 12+
        text: >-
          Two companions gain 2 Persistence, another loses 2 Fear, and all add 1 to this check. You
          may save one friend from breaking for 1 from your result, and two more at the usual price.
        do: *heartened
    after: {if: result >= 0 and broken, do: lose broken}
    ruling: >-
      On a failure it is Persistence that stays low, though the text says Resistance. Half a stake
      rounds down, and a spectacular success eases both fears as a superior one does.
    odds: {fear: [11, 17], risk: [1, 2, 4]}
    examples:
      - text: With Persistence 20 and Fear 17, a stake of 4 needs a Bonus of 5.
        set: {persistence: 20, fear: 17, risk: 4}
        dice: [18]
        outcome: minimal
        tracks: {persistence: 21, fear: 20}
      - {set: {persistence: 20, fear: 17, risk: 4}, dice: [17], outcome: failure, tracks: {persistence: 16}}

  grasp:
    name: Grasping a Truth
    text: When the party finds a piece of Truth, each hunter rolls this, for <see discover-truth>.
    ask:
      occult: {name: Occult adds, is: 0-20}
    result: max(0, occult + truth + fresh_bonus)
    ruling: A grasp below 0 counts as 0.

  discover-truth:
    name: Discovering Truth
    text: The piece is shared out by grasp. What is left over goes, a point each, to the highest.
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
    ruling: Break a tie for the last point by lot. Each 3 Truth passes one of your earned Possibilities to someone who learned less.
    examples:
      - text: A piece worth 10, and hunters who grasp 7, 4 and 2.
        set: {piece: 10, yours: 7, others: [4, 2]}
        result: 6
        tracks: {truth: 6, fear: 17}
      - {set: {piece: 10, yours: 2, others: [7, 4]}, result: 1}

  subjugate:
    packets: false
    name: Subjugation
    text: >-
      Truth can enslave as well as destroy. Each day of holding a Storm Knight must be paid for
      again, and for an ord to try this at all is a wicked act.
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
      bound: {when: 0+, text: They must obey. See <see term-of-service> and <see holding-ords>.}
      free: {when: -1 or less, text: They know what you tried.}
    ruling: Evil here is Base Evil.
    odds: {truth: 20, base_evil: 8, their_evil: 6, stake: [4, 8, 12]}
    examples:
      - {set: {truth: 8, stake: 8, base_evil: 8, their_evil: 6}, dice: [11], outcome: bound, tracks: {truth: 0}}
      - {set: {case: ord_on_horror, truth: 20, stake: 20, their_evil: 6}, dice: [19], result: -3, outcome: free}

  holding-ords:
    packets: false
    name: Taking another ord
    text: A horror pays this in Truth now, and pays the Value of its whole flock each week.
    ask:
      flock: {name: Ords now held, is: 1-999}
    result: value(flock) - value(flock - 1)
    after: truth -= result
    examples:
      - {set: {flock: 6, truth: 3}, result: 1, tracks: {truth: 2}}

  term-of-service:
    packets: false
    text: >-
      The result is a Value: read the chart backwards for the days. To make the bond lasting, the
      master gives up 1 Truth and donates Evil, which adds to the servant’s Available Evil alone.
    available: donated <= available_evil
    ask:
      their_evil: {name: Their Evil, is: 0-99}
      donated: {name: Evil donated, is: 0-99}
    result: 1 + (donated if donated > 0 else abs(base_evil - their_evil))
    after: {if: donated > 0, do: [available_evil -= donated, truth -= 1]}
    examples:
      - {set: {base_evil: 9, their_evil: 6}, result: 4}

  renew-bond:
    packets: false
    name: Renewing a bond
    text: When a term runs out, an unwilling servant struggles. Both sides roll.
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
    outcomes: {bound: 0+, free: -1 or less}
    odds: {your_evil: [10, 16], their_evil: 6}
    examples:
      - {set: {your_evil: 12, their_evil: 4, terms: 3}, dice: [11, 12], outcome: bound}

  tribute:
    packets: false
    text: What reaches a master through a network of lieutenants. Give one entry for each.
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

  block-power:
    name: Blocking a power
    text: Say how you counter it. It takes 1 more than the power’s cost, with at least 1 of each.
    available: from_truth <= min(cost, truth) and cost + 1 - from_truth <= power
    ask:
      cost: 1-3
      from_truth: {name: Truth spent, is: 1-3}
    after: [truth -= from_truth, power -= cost + 1 - from_truth]
    examples:
      - {set: {cost: 2, from_truth: 2, truth: 5, power: 3}, tracks: {truth: 3, power: 2}}

  truth-roll:
    text: When you cannot think how to counter a power. Each hunter who tries after you pays more.
    ask:
      perception: {is: 1-30, default: 10}
      their_power: {name: Its Power, is: 0-30}
      occult: {name: Occult adds, is: 0-20}
      attempt: 1-6
    result: fresh_bonus - (perception + their_power - occult)
    outcomes:
      seen: {when: 0+, text: The answer comes freely.}
      bought: {when: -1 or less, text: The answer comes dear., do: truth -= attempt * abs(result)}
    odds: {their_power: 5, occult: [4, 8]}
    examples:
      - {set: {their_power: 4, occult: 6, truth: 10}, dice: [17], outcome: bought, tracks: {truth: 6}}

  return-fear:
    name: Returning its fear
    text: >-
      Once its Power is spent, the leader pours Truth into it. Others may add theirs at two for one,
      in equal shares. Both sides roll.
    available: poured <= truth
    ask:
      poured: {name: Truth poured in, is: 0-99}
      its_true_fear: {name: Its True Fear, is: 1-99, default: 12}
      menace: {name: Party’s menace, is: 0-30, text: "The Fear that you would cause, were you horrors."}
      its_power: {name: Its Power, is: 0-60, text: Count twice what it spends on this.}
      its_fear: {name: Its Fear, is: 0-99, text: "It may burn points of this to add them to its die."}
      its_possibilities: {name: Its Possibilities, is: 0-99}
    before: truth -= poured
    dice:
      target: menace + poured + fresh_bonus
      its_nerve: its_power + value(its_fear) + value(its_possibilities) + fresh_bonus
    result: its_nerve - target
    outcomes:
      afraid: {when: -1 or less, if: poured >= its_true_fear, text: It remembers. Now it can die.}
      defiant:
        when: 0+
        text: >-
          Each who gave Truth tests Spirit against your target, or takes that much stun. Half of
          the party’s Truth, and 1 for each survivor, returns at 1 a day.
    odds: {truth: 12, its_fear: 10, poured: [4, 8, 12]}
    examples:
      - {set: {truth: 12, poured: 12}, dice: [1, 19], outcome: afraid, tracks: {truth: 0}}

  confrontation:
    name: Final confrontation
    text: >-
      The leader and the horror roll, round after round. The winner of each adds the margin to a
      tally. The first to reach the lower of its starting True Fear and Power has won.
    available: spent <= truth
    ask:
      spent: {name: Truth spent, is: 0-99}
      its_spent: {name: What it spends, is: 0-99, text: "True Fear, Fear or Power."}
    before: truth -= spent
    dice:
      hunter: spent + fresh_bonus
      horror: its_spent + fresh_bonus
    result: hunter - horror
    outcomes: {gaining: 1+, level: 0, losing: -1 or less}
    odds: {truth: 8, spent: [0, 4, 8]}

  destroy-horror:
    name: Destroying a horror
    text: Describe its <see true-death>. If you have it right, each survivor feels this.
    ask:
      its_true_fear: {name: Its starting True Fear, is: 1-99}
    after: [persistence -= its_true_fear, fear -= its_true_fear, truth -= value(its_true_fear)]
    examples:
      - {set: {its_true_fear: 10, truth: 7}, tracks: {persistence: 10, fear: 1, truth: 2}}

  wicked-act:
    text: >-
      Cruelty that the job did not need. The GM rates it: 1 for a mean trick, 3 for real malice, 5
      for what ruins a life.
    ask:
      rating: 1-5
    dice:
      hollow: persistence == 0
      shifts: rating * (3 if hollow else 4)
    after:
      - base_evil += rating
      - available_evil += rating
      - resistance -= rating
      - {if: hollow, do: persistence += rating, else: [persistence -= rating, true_fear -= rating]}
      - power += value(shifts)
      - {if: compelled, do: lose compelled}
    ruling: The rise in Evil counts among the shifts that earn Power.
    examples:
      - text: A horror at Evil 6 / 3 commits an act rated 3.
        set: {base_evil: 6, available_evil: 3, rating: 3}
        tracks: {base_evil: 9, available_evil: 6}
      - {set: {persistence: 0, rating: 2}, tracks: {persistence: 2, true_fear: 10, power: 4}}

  use-power:
    name: Using a power
    text: You may hold <see powers> whose costs add up to the Value of your Base Evil.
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
    text: See how you stand after a hunt, or a rest. The result is your number of quirks.
    dice:
      nerve: min(resistance, persistence)
    result: floor(max(0, spirit - nerve) / 5) + floor(fear / 5)
    outcomes:
      insane: {if: nerve < spirit / 6 and fear > 3 * spirit / 2, do: gain insane}
      severely_disturbed: {if: nerve < spirit / 4 and fear > spirit, do: gain severely-disturbed}
      disturbed: {if: nerve < spirit / 2 and fear > spirit / 2, do: gain disturbed}
      steady: {if: yes, text: You take no quirks.}
    ruling: A level needs both of its comparisons. Take the worst that you meet.
    examples:
      - {set: {resistance: 4, fear: 6}, outcome: disturbed, result: 2}
      - {set: {resistance: 2, fear: 11}, outcome: severely_disturbed}
      - {set: {resistance: 1, fear: 16}, outcome: insane}
      - {set: {resistance: 5, fear: 30}, outcome: steady}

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
    npcs: {run_sheet: true}
    temptations:
      prompt: Wicked acts that this hunt puts in their way.
      count: 1+
      fields:
        rating: {required: true, type: number, prompt: 1 to 5.}
    locations: {}
    scenes: {required: true}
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
          dread: Your True Fear, in words
      - tracks: [resistance, true_fear, persistence, fear, truth, base_evil, available_evil, power]
      - tracks: [compelled, broken, disturbed, severely-disturbed, insane]
      - write:
          powers: {lines: 2}
          quirks: {label: Quirks and insanities, lines: 2}
      - show: [bonus]
  track-mat:
    large: true
    text: Keep a heap of counters in each.
    panels:
      - tracks: [resistance, true_fear, persistence, fear, truth, power, base_evil, available_evil]
  reference:
    name: Rules at a glance
    panels:
      - show: [bonus, value, resistance-check, persistence-check, wicked-act]
