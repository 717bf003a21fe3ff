characters: 1-2

tracks:
  anxiety: {max: 10, text: "What the night is costing you. At 10 you are <see panicking>."}
  despair: {max: 5, text: How near the horror is to having you. It is not a count of wounds.}
  hope: {max: 5, held_by: party, text: "How near you are to getting out, or to ending it."}
  dread: {held_by: gm, text: Trouble saved for later. It is the only track that ever falls.}

out: {name: Dead, when: despair >= 5, text: "Give the death its time. A survivor plays on."}

endings:
  killed: {when: all(despair >= 5), text: Nobody is left. Go to the <see epilogues>.}
  escaped:
    when: hope >= 5
    text: Whoever is alive gets away, or puts an end to it. Go to the <see epilogues>.

guides:
  safety:
    name: Playing safely
    safety: true
    text: |
      The people matter more than the story. Do the first two of these before anything else.

      - **CATS** (Patrick O’Reilly). Agree the *concept*, what the game is; the *aim*, a good
        tragedy and not a win; the *tone*, sad and slow; and the *subject matter*, by reading out
        the content warnings.
      - **Lines and veils** (Ron Edwards). A line is kept out of the story altogether. A veil may
        happen, but off the screen. The GM names some first, and nobody is asked why. Start with
        lines on sexual violence and on harm to children.
      - **The X-card** (John Stavropoulos). Touch it, and whatever was just said is taken back.
        Wind back a little, and go another way.
      - **Checking in.** If someone has gone quiet in the wrong way, pause and ask, in private if
        you can. A yes at the start does not cover the whole evening.
      - **The open door.** Anyone may leave, for a minute or for good, and owes no reason.
      - **Decompressing.** Leave ten minutes at the end to put the lights on and talk.

  set-up:
    name: Setting up
    text: |
      Ask these in order, and keep asking until you care about the answers. A scenario answers
      most of them already: read those out, and let the players change what they like.

      1. Where are you, and what cuts the place off?
      2. What brought you all the way out here?
      3. What are you to each other? *Leave this out for a lone player.*
      4. What about this place hurts?
      5. What are you called, and what would a stranger notice first?
      6. How do you spend your days, back where there are people?
      7. Yesterday, something went wrong. What?
      8. Somebody ought to be within earshot, and is not. Who?
      9. What frightens you more than anything? *Each answers alone.*

      If you are stuck, roll on <see what-was-lost> and <see how-it-was-lost>.

  acts:
    name: The three acts
    text: |
      **One: the questions.** <see set-up> is the first act. Take a break after it.

      **Two: the descent.** Open on the moment when something is wrong. When a character tries
      something hard, the GM says how tense it is, and whether it could raise Hope. Roll one die,
      or up to three with help, and read the highest. Nobody dies before Despair 5, and nobody
      gets clear before Hope 5, however it looks.

      **Three: the climax.** It begins when Hope or anyone’s Despair is 4. Nowhere is safe now.
      When the game ends, play the <see epilogues>.

  epilogues: |
    Play every one that fits, a few sentences each.

    - **Nobody lived.** Someone finds the place by daylight. Each player names one thing of their
      character’s that is still lying there.
    - **One of two lived.** The dead character’s player frames a moment that brings them to mind.
      The survivor shows what mourning has made of them.
    - **Everyone lived.** It is months later. What can each of you no longer do? If there are two
      of you, what are you to each other now?
    - **You got away, and it is still there.** Each person at the table shows a glimpse of whoever
      comes next.
    - **You killed something that was alive.** Each survivor says what it is like to be someone who
      has done that.
    - **You beat it, and it is not dead.** Each survivor says how they live with that. The GM has
      the last shot.

  running-it:
    name: Running it
    audience: gm
    text: |
      **Your agenda** has four items.

      - Build an ordinary world, so that it matters when it breaks.
      - Keep them strained, sorrowful and afraid.
      - Leave the ending to the players and the dice.
      - Frighten the people at your table, and only as far as they agreed.

      **Your principles** are how you go about it.

      1. Start with the wrong noise, and not with the drive there.
      2. Never let the horror rest for long.
      3. Love the characters, and spare them nothing.
      4. Let each roll come out of the story, and go back into it.
      5. When a rule speaks, the story bends to it.
      6. A locked door and a footstep are enough.
      7. Know what a failure will cost before the dice fall.
      8. Call the players by their characters’ names.
      9. Give side characters something of their own to want.
      10. Give the horror one plain reason.

      Use <see spend-dread> to keep Despair level with Hope, and remind the players of their
      scars. With no scenario, roll on <see the-horror> and <see what-it-wants>.

rolls:
  uneasy:
    name: Uneasy roll
    text: Something may be wrong, but failing will not hurt yet. You cannot push yourself.
    summary: >-
      Roll one die, or up to three, and read the highest. Add one for each thing from a scar, one for
      a side character’s help, one for the other character’s (they take 1 Anxiety), and two for
      betraying them (they take 1 Despair).
    available: anxiety < 10
    ask:
      extra_dice: &scars {name: Scar dice, is: 0-2, text: One for each thing or person from a scar that is of use.}
      help: &help
        name: The other character helps
        is: flag
        needs: characters > 1 and other.despair < 5
        text: They share whatever consequence or Despair you suffer.
      side_help: &side {name: A side character helps, is: flag}
      betray: &betray
        name: You betray the other character
        is: flag
        needs: characters > 1 and other.despair < 4
      toward_escape: &escape {name: You aim at escape, is: flag, text: The GM says so before you roll.}
    before:
      - &helping {if: help, do: other.anxiety += 1}
      - &betraying {if: betray, do: other.despair += 1}
    dice:
      pool: (min(3, 1 + extra_dice + help + side_help + 2 * betray))d6
    result: highest(pool)
    outcomes:
      success: {when: 6, text: You do it., do: hope += toward_escape}
      mixed:
        when: 4-5
        choose:
          settle: {text: You get part of what you wanted., do: hope += toward_escape}
          retry: {name: Try again, text: Go after all of it with a <see tense>.}
      failure:
        when: 1-3
        text: Find another way, or insist on this one with a <see tense>.
        do:
          - dread += 1
          - &dies {if: side_help, text: The side character dies.}
    after: &other-panics {if: help and other.anxiety >= 10, do: other gains panicking}
    ruling: A 4 or 5 raises Hope only if you settle for it, so that one act never earns two.
    odds: &pools {extra_dice: [0, 1, 2]}
    examples:
      - {set: {toward_escape: yes}, dice: [5], choose: settle, outcome: mixed, tracks: {hope: 1}}
      - {set: {betray: yes}, dice: [1, 3, 2], outcome: failure, tracks: {dread: 1, other.despair: 1}}

  tense:
    name: Tense roll
    text: >-
      Failing will hurt, or will bring it nearer. After a 1 to 5 you may press on with a
      <see desperate>. The GM may always take Dread in place of a <see consequence as consequence>.
    summary: Gather dice as for an uneasy roll. Pushing yourself adds one, and costs d6 Anxiety.
    available: anxiety < 10
    ask:
      push: {name: You push yourself, is: flag}
      extra_dice: *scars
      help: *help
      side_help: *side
      betray: *betray
      toward_escape: *escape
    before:
      - {if: push, do: anxiety += d6}
      - *helping
      - *betraying
    dice:
      pool: &pool (min(3, 1 + push + extra_dice + help + side_help + 2 * betray))d6
    result: highest(pool)
    outcomes:
      success: {when: 6, text: You do it., do: hope += toward_escape}
      mixed:
        when: 4-5
        text: You get less than you wanted, and suffer a consequence.
        do:
          - dread += 1
          - hope += toward_escape
          - {if: side_help, text: The side character suffers with you.}
      failure:
        when: 1-3
        do: *dies
        choose:
          despair: &despair [despair += 1, {if: help, do: other.despair += 1}]
          suffer:
            do:
              by: gm
              choose:
                harm: {text: You suffer a <see severe-consequence as severe consequence>.}
                bank: dread += 2
    after: [&panic {if: anxiety >= 10, do: gain panicking}, *other-panics]
    odds: *pools
    examples:
      - text: Ines forces the wheelhouse door, pushing herself, with her father’s key to help.
        set: {push: yes, extra_dice: 1, toward_escape: yes}
        dice: [4, 2, 5, 1]
        outcome: mixed
        tracks: {anxiety: 4, hope: 1, dread: 1}
      - {set: {help: yes}, dice: [2, 3], choose: despair, tracks: {despair: 1, other.despair: 1, other.anxiety: 1}}
      - {dice: [1], choose: [suffer, bank], outcome: failure, tracks: {dread: 2, despair: 0}}

  desperate:
    name: Desperate roll
    text: It is here, and there is no safe way to do this.
    summary: >-
      Gather dice as for an uneasy roll. Pushing yourself adds one, and costs half a d6 of Anxiety,
      rounded up.
    ask:
      push: {name: You push yourself, is: flag, needs: anxiety < 10}
      extra_dice: *scars
      help: *help
      side_help: *side
      betray: *betray
      toward_escape: *escape
    before:
      - {if: push, do: anxiety += ceil(d6 / 2)}
      - *helping
      - *betraying
    dice:
      pool: *pool
    result: highest(pool)
    outcomes:
      success: {when: 6, text: You do it., do: [dread += 1, hope += toward_escape]}
      mixed:
        when: 4-5
        text: You do it, and you pay.
        do: [dread += 2, hope += toward_escape, *dies]
        choose:
          despair: *despair
          suffer: {text: You suffer a <see severe-consequence as severe consequence>.}
      failure:
        when: 1-3
        text: You fail, and suffer a severe consequence.
        do: [despair += 1, dread += 2, {if: help, do: other.despair += 1}, *dies]
    after: [*panic, *other-panics]
    ruling: If one roll brings the fifth Hope and the last character’s fifth Despair, they die.
    odds: *pools
    examples:
      - {set: {push: yes, anxiety: 8}, dice: [3, 6, 1], outcome: success, tracks: {anxiety: 10, panicking: yes}}
      - {set: {despair: 4}, dice: [2], outcome: failure, tracks: {despair: 5, dread: 2}}

  scar:
    name: Revealing a scar
    text: >-
      Stop the clock, and play a memory of a time when things went badly wrong for you. It brings
      an object or a <see side-character as side character> into the present, which gives a die
      whenever it is of use. You get to use it at least once before you can lose it.
    after: [anxiety += 2, *panic]
    examples:
      - {set: {anxiety: 3}, tracks: {anxiety: 5}}

  spend-dread:
    name: Spending Dread
    text: The GM may do this at any moment, with no roll. The fifth Despair is never for sale.
    available: dread >= 2
    after:
      by: gm
      choose:
        consequence: {text: Something goes wrong for a character., do: dread -= 2}
        severe: {name: Severe consequence, if: dread >= 3, do: dread -= 3}
        tighten: {name: Despair, if: dread >= 4 and despair < 4, do: [dread -= 4, despair += 1]}
    examples:
      - {set: {dread: 5, despair: 3}, choose: tighten, tracks: {dread: 1, despair: 4}}

playstyles:
  last-stand:
    text: One character with nothing left to lose, and a GM who spends nothing.
    characters: 1
    moves:
      - {roll: desperate, set: {extra_dice: 1, toward_escape: yes}}
    choose: {suffer: yes}
    milestones:
      four-and-four: &climax {name: Four and four, when: hope == 4 and any(despair == 4)}

  alone:
    text: One character who pushes herself until she panics, and takes Despair while she can bear it.
    characters: 1
    moves:
      - {roll: tense, weight: 2, set: {push: yes, toward_escape: yes}}
      - {roll: tense, weight: 2, set: {extra_dice: 1}}
      - {roll: desperate, set: {extra_dice: 1, toward_escape: yes}}
      - {roll: desperate}
    choose: {despair: despair < 2, suffer: yes}
    milestones: {four-and-four: *climax}

  two-unhurried:
    name: Two characters, an idle GM
    text: An ordinary evening, with a GM who lets Dread pile up. Compare <see two-level>.
    characters: 2
    moves: &evening
      - {roll: uneasy}
      - {roll: tense, weight: 2, set: {extra_dice: 1, toward_escape: yes}}
      - {roll: tense}
      - {roll: desperate, set: {extra_dice: 1, toward_escape: yes}}
      - {roll: desperate}
    choose: {settle: yes, despair: despair < 2, suffer: yes}
    milestones: &evening-marks
      four-and-four: *climax
      a-death: {name: A death, when: any(despair >= 5)}

  two-level:
    name: Two characters, a level race
    text: >-
      The same evening, with a GM who buys Despair whenever Hope is not behind, and spends what
      is left over on trouble.
    characters: 2
    moves: *evening
    choose:
      settle: yes
      despair: despair < 2
      suffer: yes
      harm: yes
      tighten: despair <= hope
      severe: yes
    between:
      if: dread >= 7 or dread >= 4 and despair <= hope and despair < 4
      do: roll spend-dread
    milestones: *evening-marks
    targets: {four-and-four: 40% or more}

wording:
  prefer: {side character: [non-player character], Despair: [hit points]}
  foreign: {Stress: Anxiety, Trauma: none, Sanity: none}

scenario:
  sections:
    characters:
      heading: Who you are
      prompt: One or two people who have lost something.
      audience: players
      required: true
      count: 1-2
      run_sheet: true
      fields:
        description: {required: true, prompt: "Who they are, and what they are carrying."}
        fear: {label: Deepest fear, required: true, prompt: What frightens them more than anything.}
    location:
      heading: Where you are
      prompt: The place, and what cuts it off.
      audience: players
      required: true
    yesterday:
      prompt: What went wrong the day before.
      audience: players
      required: true
    questions:
      heading: Ask the players
      prompt: Questions that make the characters their own.
      count: 1+
    absent:
      heading: Who is missing
      prompt: Somebody who ought to be within earshot, and is not.
      required: true
      run_sheet: true
    horror:
      heading: The horror
      prompt: What has come for them.
      required: true
      run_sheet: true
      fields:
        name: {required: true}
        description: {required: true}
        wants: {label: It wants, required: true, prompt: One plain reason.}
    npcs: {heading: Side characters}
    opening:
      heading: Open with
      prompt: The first moment at which something is wrong.
    signs:
      heading: As it closes in
      prompt: Things to show them, from the faintest to the worst.
      count: 1+
    ways_out:
      heading: Ways toward Hope
      prompt: Things that they might try, each worth a roll that aims at escape.
      count: 1+
      run_sheet: true
    consequences:
      prompt: Ready costs for a bad roll, or for Dread.
      count: 1+
    scars:
      heading: Scars to offer
      prompt: Memories for a player who is stuck, at least one for each character.
      required: true
      count: 1+
      fields:
        character: {label: Whose, required: true, names: characters}
        memory: {required: true, prompt: A time when things went badly wrong.}
        brings: {required: true, prompt: The object or side character that it brings into play.}
        anxiety: {required: true, type: number, prompt: "What it costs, which is always 2."}
    last_shot:
      heading: The last shot
      prompt: An image for the epilogue.
    names:
      heading: Spare names
      prompt: Names for anyone who turns up.
      count: 1+
  checks:
    - each: scars
      must: anxiety == 2
      message: a scar always costs 2 Anxiety
      hint: "Write `anxiety: 2`."
    - each: characters
      must: this in scars.character
      message: this character has no scar
      hint: Add one under `scars`, with this name as its `character`.

aids:
  character-sheet:
    panels:
      - write:
          name: Name
          description: {label: Who you are, lines: 3}
          fear: Deepest fear
      - tracks: [anxiety, despair, hope, panicking]
      - write:
          scars: {label: "Scars, and what each one brought", lines: 5}
          consequences: {lines: 3}
      - text: >-
          **Roll one die, and read the highest.** Add one for pushing yourself, one for help, one for
          each thing from a scar, or two for a betrayal, up to three in all. A **6** succeeds, a
          **4 or 5** costs you, and **1 to 3** fails. A scar costs 2 Anxiety.
  track-mat:
    text: Put this in the middle of the table, with a coin on each track. Use a second for a second character.
    large: true
    panels:
      - tracks: [hope, despair, anxiety, dread]
  reference:
    name: Rules at a glance
    panels:
      - show: [uneasy, tense, desperate, scar, spend-dread, panicking]
