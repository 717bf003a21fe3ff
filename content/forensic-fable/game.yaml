players: 1-3

tracks:
  skill: {typical: 3, max: 6, text: How well you function when it all goes wrong. It sets your Marks.}
  stamina:
    typical: 7
    min: none
    max: 12
    text: >-
      Nerve and health together. At 0 you are <see incapacitated>. You regain 1 a day, but none on
      the day after you are hurt.
  insight:
    start: 1
    min: 1
    max: 6
    text: How much you have understood. It never falls. At 6 you retire.
  marks:
    typical: 3
    from: skill
    max: 6
    text: One for each point of Skill, shared among your Now, Then and Pastime. They return between cases.
  insight_used: {max: 6, text: Each point of Insight buys one advantage in each case. Count them here.}
  foe_stamina: {name: Foe’s Stamina, typical: 6, held_by: gm, from: stamina, text: At 0 the foe is beaten.}

endings:
  dead: {when: stamina < 0, summary: Your Stamina falls below 0.}
  retired:
    when: insight >= 6
    summary: Your Insight reaches 6.
    text: You know too much to be the hero. Die, leave town, or hand the sheet to the referee.

guides:
  safety:
    name: Playing safely
    safety: true
    text: |
      - **Before you start,** read out the content warnings. Ask what should stay out of the story,
        and what should happen only off the page. Nobody has to say why.
      - **The X-card** (John Stavropoulos). Anyone may touch it to strike out what was just said.
      - **The door is open.** Anyone may step out, or stop, at any time.
      - **Afterwards,** take a few minutes to come back to the room.
  fights:
    text: >-
      The smaller side goes first, or else the side that is on its own ground. On your turn do one
      thing, or do two and give up every <see advantage as advantage>. A *round* is a turn for
      everyone. Afterwards, anyone who fired must see to their <see ammunition>.
    ruling: >-
      The game does not say how a foe attacks. Here only players roll, and the referee (the GM)
      never does. On its turn a foe picks someone, who must answer with an <see attack>.

rolls:
  new-character:
    name: Making a character
    packets: false
    summary: >-
      Roll 3d6. Choose one die to be your Skill, and add up the other two for your Stamina. Insight
      starts at 1, and for plain noir is called Malaise. Name your three
      <see specialism as specialisms>, and share out among them one Mark for each point of Skill.
      Then pick something to be called.
    ask:
      skill_die: {name: The die for Skill, is: [best, middle, worst]}
    dice:
      pool: 3d6
    after:
      - {if: skill_die == best, do: skill = highest(pool)}
      - {if: skill_die == middle, do: skill = pool - highest(pool) - lowest(pool)}
      - {if: skill_die == worst, do: skill = lowest(pool)}
      - stamina = pool - skill
      - marks = skill
      - insight = 1
    examples:
      - {text: You give Skill the middle die., set: {skill_die: middle}, dice: [2, 6, 4], tracks: {skill: 4, stamina: 8, marks: 4, insight: 1}}

  mettle:
    name: Test of mettle
    text: For anything that might go either way.
    summary: |
      Roll 2d6, and try for 9 or more. With one <see advantage as advantage>, roll 3d6 and keep the
      best two. With two, you pass without rolling. Each of these gives one:

      - A <see specialism as specialism> that applies.
      - Making use of something that you have found out, or using something up.
      - Crossing off a Mark, to stretch its specialism over a task that it would not cover.
      - Saying what your Insight shows you. Each point does this once in a case, and is not lost.
    ask:
      advantages: &advantages {is: 0-2}
      mark: &mark
        name: You cross off a mark
        is: flag
        needs: marks > 0
        text: Say how that specialism bears on this, however far it has to stretch.
      use_insight: &insight
        name: You use your Insight
        is: flag
        needs: insight_used < insight
        text: Say what you have noticed that nobody should.
    before: &spending [marks -= mark, insight_used += use_insight]
    dice: &test
      all_advantages: advantages + mark + use_insight
      pool: (0 if all_advantages >= 2 else 2 + all_advantages)d6 keep highest 2
    result: pool
    outcomes:
      pass: {when: 9+, if: all_advantages >= 2, summary: You do it.}
      fail: {when: 8 or less, fails: true, text: "You do not, and the referee says what follows."}
    odds: {advantages: [0, 1, 2]}
    examples:
      - {text: A nurse crosses off a Mark to pick a lock with a probe., set: {mark: yes}, dice: [5, 1, 4], outcome: pass, tracks: {marks: 2}}
      - {set: {advantages: 1, use_insight: yes}, outcome: pass, tracks: {insight: 1, insight_used: 1}}

  grip:
    name: Grip test
    text: For when you meet what cannot be, or cannot be borne.
    summary: Roll as for a <see mettle as test of mettle>, with the same advantages.
    ask: {advantages: *advantages, mark: *mark, use_insight: *insight}
    before: *spending
    dice: *test
    result: pool
    outcomes:
      pass: {when: 9+, if: all_advantages >= 2, text: &kept You keep your grip., summary: *kept}
      fail:
        fails: true
        summary: Lose Stamina equal to how far you fell short of 9, or else take Insight +1. You choose.
        when: 8 or less
        choose:
          stamina: {name: Lose Stamina, do: stamina -= 9 - result}
          insight: {name: Gain Insight, do: insight += 1}
    after: &down {if: stamina == 0, do: gain incapacitated}
    odds: {advantages: [0, 1]}
    examples:
      - text: You fall short by 4, and would sooner be hurt than understand.
        dice: [2, 3]
        choose: stamina
        tracks: {stamina: 3}

  attack:
    summary: >-
      Test your mettle, but the total to reach is the foe’s Skill. Whoever loses takes damage, which
      comes off Stamina: 1 from fists or whatever is to hand, d3 from a civilian weapon, and d6 from
      a military one. A d3 is half a d6, rounded up. Each foe lists its own damage.
    ask:
      target_skill: {name: Foe’s Skill, is: 1-12, from: skill}
      weapon:
        name: Your weapon
        is: [unarmed, civilian, military]
        text: Fists and whatever is to hand count as unarmed.
      foe_weapon: {name: Foe’s weapon, is: [unarmed, civilian, military], from: damage, matching: [1, d3, d6]}
      tough_foe: {name: No weapon deals this foe more than 1, is: flag, from: tough}
      advantages: *advantages
      mark: *mark
      use_insight: *insight
      two_actions:
        name: You act twice this turn
        is: flag
        needs: advantages + mark + use_insight == 0
    before: *spending
    dice: *test
    result: pool - target_skill
    outcomes:
      pass:
        if: result >= 0 or all_advantages >= 2
        summary: You reach its Skill, and deal your damage.
        do:
          - {if: weapon == unarmed or tough_foe, do: foe_stamina -= 1}
          - {if: weapon == civilian and not tough_foe, do: foe_stamina -= d3}
          - {if: weapon == military and not tough_foe, do: foe_stamina -= d6}
      fail:
        if: result < 0 and all_advantages < 2
        fails: true
        summary: You fall short, and take its damage.
        do:
          - {if: foe_weapon == unarmed, do: stamina -= 1}
          - {if: foe_weapon == civilian, do: stamina -= d3}
          - {if: foe_weapon == military, do: stamina -= d6}
    after: *down
    ruling: The game leaves monsters’ damage open. Ours deal 1, d3 or d6, as weapons do.
    odds: {target_skill: [4, 6, 8, 10], advantages: [0, 1]}
    examples:
      - {set: {target_skill: 8, weapon: military, tough_foe: yes}, dice: [5, 3], tracks: {foe_stamina: 5}}
      - {text: You swing a crowbar at a foe with Skill 8., set: {target_skill: 8, weapon: civilian}, dice: [5, 3, 2], outcome: pass, tracks: {foe_stamina: 4}}
      - {set: {target_skill: 8, foe_weapon: military, stamina: 4}, dice: [1, 3, 4], tracks: {stamina: 0, incapacitated: yes}}

  ammunition:
    summary: Test your mettle once the shooting stops.
    ask: {advantages: *advantages, mark: *mark, use_insight: *insight}
    before: *spending
    dice: *test
    result: pool
    outcomes:
      pass: {when: 9+, if: all_advantages >= 2, text: &plenty You have plenty., summary: *plenty}
      fail: {when: 8 or less, fails: true, summary: You have one bullet left., do: gain last-bullet}
    odds: {advantages: [0, 1]}

  recover:
    packets: false
    name: Recovery
    summary: >-
      Lost Stamina returns at 1 a day, and lost Skill at 1 a week. Nothing comes back in the first
      day, and no Skill in the first week.
    available: stamina >= 0
    ask:
      days: {name: Days of rest, is: 1-365}
      lost_stamina: {name: Stamina lost, is: 0-12}
      lost_skill: {name: Skill lost, is: 0-6}
    after:
      - stamina += min(lost_stamina, days - 1)
      - skill += min(lost_skill, max(0, floor(days / 7) - 1))
      - {if: stamina > 0, do: lose incapacitated}
    examples:
      - {set: {days: 4, stamina: 2, lost_stamina: 5}, tracks: {stamina: 5}}
      - {set: {days: 14, skill: 2, lost_skill: 2}, tracks: {skill: 3}}

  close-case:
    name: Closing a case
    summary: Go to bed. In the morning your Marks are back, and each point of Insight can be used again.
    after: [marks = skill, insight_used = 0]

playstyles:
  always-insight:
    text: Grip tests with no advantage, by someone who would always sooner know.
    moves: [grip]
    choose: {insight: yes}

  a-hard-case:
    text: A dozen rolls of legwork, horrors and scuffles, with Marks kept for the horrors.
    moves:
      - {roll: mettle, weight: 3, set: {advantages: 1}}
      - {roll: grip, weight: 2, set: {mark: marks > 0}}
      - {roll: attack, set: {target_skill: 7, weapon: civilian, foe_weapon: civilian}}
    choose: {stamina: stamina > 9 - result + 3, insight: yes}
    endings:
      down: {name: Incapacitated, when: stamina == 0}
    horizon: 12
    watch: [stamina, insight]

  duel:
    text: One character attacks one foe, with no advantage, until somebody drops.
    ask:
      foe_skill: {name: Foe’s Skill, is: 1-12, default: 8}
      weapon: {name: Your weapon, is: [unarmed, civilian, military], default: civilian}
      foe_weapon: {name: Foe’s weapon, is: [unarmed, civilian, military], default: civilian}
      tough_foe: {name: No weapon deals this foe more than 1, is: flag}
    start: {stamina: 7, foe_stamina: 8}
    moves:
      - roll: attack
        set: {target_skill: foe_skill, weapon: weapon, foe_weapon: foe_weapon, tough_foe: tough_foe}
    endings:
      down: {name: Incapacitated, when: stamina == 0}
      won: foe_stamina <= 0

wording:
  prefer: {Stamina: [hit points], referee: [Keeper]}
  foreign: {Sanity: Insight, Luck: none}

scenario:
  sections:
    briefing:
      heading: The job
      prompt: What the investigators are told, and by whom.
      audience: players
      required: true
    characters:
      heading: The investigators
      prompt: Ready-made characters.
      audience: players
      count: 1+
      fields:
        skill: {required: true, type: number, prompt: One of three dice.}
        stamina: {required: true, type: number, prompt: The other two dice.}
        now: {required: true, prompt: Their job.}
        then: {required: true, prompt: Their old job.}
        pastime: {required: true}
        marks:
          required: true
          many: true
          options: [now, then, pastime]
          prompt: "Where each mark goes, as in `[now, now, pastime]`."
        carries: What they have on them.
    truth:
      heading: What really happened
      prompt: The whole story, for the referee.
      required: true
      run_sheet: true
    clock:
      heading: If they do nothing
      prompt: What happens next, step by step.
      count: 1+
    npcs: {run_sheet: true}
    foes: {prompt: The ids of the foes in this case., count: 1+, links: horror}
    locations: {}
    scenes: {required: true}
    clues: {required: true}
    revelations: {}
  checks:
    - each: characters
      must: skill == floor(skill) and skill >= 1 and skill <= 6
      message: this Skill cannot come from one die
      hint: Skill is 1 to 6.
    - each: characters
      must: stamina == floor(stamina) and stamina >= 2 and stamina <= 12
      message: this Stamina cannot come from two dice
      hint: Stamina is 2 to 12.
    - each: characters
      must: count(marks) == skill
      message: a character has as many marks as Skill
      hint: List a specialism once for each point of Skill.
    - must: any(scenes.ending)
      message: no scene is an ending
      hint: "Give at least one scene the line `ending: true`."

horror:
  sections:
    skill: {required: true, type: number, prompt: The total that an attack on it must reach.}
    stamina: {required: true, type: number}
    damage: {required: true, type: dice, options: [1, d3, d6], prompt: What it deals when an attack on it fails.}
    tough: {heading: Takes only 1 damage from any weapon, type: flag, prompt: Whether every hit on it deals 1.}
    tell: {heading: First sign, prompt: What gives it away before it is seen.}
    wants: {heading: It wants}
    trick: {heading: In a fight, prompt: What it does besides hurting.}
    weakness: {heading: Know this for an advantage, prompt: "What gives an advantage against it, once known."}
  checks:
    - must: skill == floor(skill) and skill >= 1 and skill <= 12
      message: a foe’s Skill is a total that two dice can reach
      hint: Skill is 1 to 12.
    - must: stamina == floor(stamina) and stamina >= 1 and stamina <= 60
      message: a foe’s Stamina is a whole number from 1 to 60
  odds:
    heading: Your chance of winning a duel
    playstyle: duel
    of: won
    set: {foe_skill: skill, foe_stamina: stamina, foe_weapon: floor(damage / 3), tough_foe: tough}
    lines: {stamina: [4, 7, 10]}
    columns: {weapon: [unarmed, civilian, military]}

aids:
  character-sheet:
    panels:
      - write:
          name: Name
          description: {label: Who you are, lines: 2}
      - tracks: [skill, stamina, insight, insight_used, incapacitated, last-bullet]
      - write:
          now: Now
          then: Then
          pastime: Pastime
          marks: Marks to cross off
          carries: {lines: 2}
      - text: >-
          **Test your mettle** on 2d6, and pass on 9 or more. To attack, reach the foe’s Skill
          instead: pass and you deal damage, 1 if unarmed, or fail and you take it. With one
          **advantage**, roll 3d6 and keep the best two; with two, you pass. You get one from your
          Now, Then or Pastime if it applies, from what you have found out or use up, from crossing
          off a Mark, and once a case from each point of Insight. Fail a **grip test** against
          horror, and you lose the shortfall in Stamina or gain 1 Insight.
  track-mat:
    large: true
    panels:
      - tracks: [stamina, insight, marks, foe_stamina]
  reference:
    name: Rules at a glance
    panels:
      - show: [mettle, grip, fights, attack, ammunition, recover]
