characters: 1-2

tracks:
  anxiety: {start: 0, max: 10, text: "What the night is costing you. At 10 you are <see panicking>."}
  despair: {start: 0, max: 5, text: How near the horror is to having you. It is not a count of wounds.}
  hope: {start: 0, max: 5, held_by: party, text: "How near you are to getting out, or to ending it."}
  dread: {start: 0, held_by: gm, text: Trouble saved for later. It is the only track that ever falls.}

out:
  name: Dead
  when: despair >= 5
  summary: At Despair 5 the horror kills you.
  text: Give the death its time. A survivor plays on.

endings:
  killed:
    when: all(despair >= 5)
    summary: Every character has reached Despair 5.
    text: Nobody is left. Go to the <see epilogues>.
  escaped:
    when: hope >= 5
    summary: Hope has reached 5.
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

  playing:
    name: How to play
    text: |
      One of you is the game master, or GM, who plays the world and the horror, and never rolls. One
      or two others each play a character. You need three six-sided dice, written d6.

      When a character tries something hard, the GM names the roll: <see uneasy as uneasy>,
      <see tense as tense> or <see desperate as desperate>. If it would help them **to escape or to
      defeat the horror**, the GM must say beforehand that **Hope is at stake**. Nobody dies before
      Despair 5, and nobody gets clear before Hope 5, however it looks.
    ruling: One attempt earns 1 Hope at most, even if you roll for it a second time.

  gathering-dice:
    name: Gathering dice
    text: |
      Start with one die, and add to it before you roll, **up to three in all**.

      - **Push yourself: +1 die.** It costs Anxiety, and is not allowed on an uneasy roll.
      - **Use an object from a <see scar as scar>: +1 die.** It costs nothing more.
      - **The other character helps: +1 die.** They take 1 Anxiety, and share any consequence or
        Despair that the roll brings you.
      - **A <see side-character as side character> helps: +1 die.** The roll may kill them. Someone
        whom a scar brought in helps in just this way, with one die and the same risk.
      - **Betray the other character: +2 dice.** Say how you put them in danger. They take 1 Despair.
        You cannot do this if it would be their fifth.
    ruling: Two objects give two dice, and so do both kinds of help together.

  acts:
    name: The three acts
    text: |
      **One: the questions.** Spend a quarter of an hour or more on who the characters are, where
      they are, and what went wrong yesterday. With a scenario, read out what it gives the players,
      ask its questions, and let them change what they like. Then take a break.

      **Two: the descent.** Open on the moment when something is wrong. Keep the horror coming, and
      let each scene grow from the last roll. The higher someone’s Despair, the closer it is to them.

      **Three: the climax.** It begins when Hope or anyone’s Despair is 4. Nowhere is safe now. The
      game ends at Hope 5, or when every character has died at Despair 5. Then play the
      <see epilogues>.

  set-up:
    name: Setting up
    packets: false
    text: |
      With no scenario, the first act is these nine questions. Keep asking until you care about the
      answers.

      1. Where are you, and what cuts the place off?
      2. What brought you all the way out here?
      3. What are you to each other? *Leave this out for a lone player.*
      4. What about this place hurts?
      5. What are you called?
      6. What would a stranger see, looking at you?
      7. Yesterday, something went wrong. What?
      8. Somebody ought to be within earshot, and is not. Where have they gone?
      9. What frightens you more than anything? *Each answers alone.*

      If you are stuck, roll on <see what-was-lost> and <see how-it-was-lost>.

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
    packets: false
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

  example-of-play:
    name: An example of play
    packets: false
    text: |
      Ines and her brother Col are shut in a lifeboat station, and something has come up the slipway.
      Ruth is the GM. Hope is 2, and Ines has Anxiety 3.

      **Ruth:** The wet footprints stop at the foot of the stairs. The radio is at the top.

      **Ines:** I go up, as quietly as I can, and call the coastguard.

      **Ruth:** The radio room is padlocked. It’s a tense roll, and Hope is at stake.

      **Ines:** Then I want a scar. Dad was coxswain here. The night they didn’t come back, he’d left
      his keys on our kitchen table, and I saw them, and I didn’t run after him. I still carry them.

      *They play out that evening. The scar takes her Anxiety from 3 to 5, and the keys give a second
      die. She rolls 2 and 5, and reads the 5: a mixed result. Hope goes to 3, and the GM takes 1
      Dread.*

      **Ruth:** You get out half of a mayday, and someone starts to answer. Then the speaker howls, and
      the stairs creak. That’s your consequence: it knows where you are.

      **Ines:** Out of the window, and along the gutter.

      **Col:** I’m underneath, holding the ladder.

      **Ruth:** Desperate. It only gets you out of the room, so there’s no Hope in it.

      *Col takes 1 Anxiety for helping, and Ines has two dice. She rolls 1 and 3: a failure. The GM
      takes 2 Dread. Ines takes 1 Despair and a severe consequence, and so does Col, because he helped.*

      **Ruth:** The gutter peels off the wall, and you come down on top of him. Ines, your ankle is
      pointing the wrong way. Col, so is your wrist. Above you, someone closes the window.

rolls:
  uneasy:
    name: Uneasy roll
    text: Something may be wrong, but failing will not hurt yet.
    summary: >-
      Roll <see gathering-dice as one to three d6>, and read the highest. You cannot push yourself,
      or make this roll while <see panicking as panicking>.
    available: anxiety < 10
    ask:
      extra_dice: &scars
        name: Extra dice for objects
        is: 0-2
        text: One for each object from a scar that is of use. A person from a scar is a side character who helps.
      help: &help
        name: The other character helps
        is: flag
        needs: characters > 1 and other.despair < 5
        text: They take 1 Anxiety, and share whatever consequence or Despair you suffer.
      side_help: &side {name: A side character helps, is: flag, text: The roll may kill them.}
      betray: &betray
        name: You betray the other character
        is: flag
        needs: characters > 1 and other.despair < 4
        text: They take 1 Despair, which must not be their fifth.
      toward_escape: &escape
        name: It would help to escape or to defeat the horror
        is: flag
        text: Hope is at stake. The GM says so before you roll.
    before:
      - &helping {if: help, do: other.anxiety += 1}
      - &betraying {if: betray, do: other.despair += 1}
    dice:
      pool: (min(3, 1 + extra_dice + help + side_help + 2 * betray))d6
    result: highest(pool)
    outcomes:
      success: &success
        when: 6
        text: You do it.
        summary: You do it. Hope +1 if at stake.
        do: hope += toward_escape
      mixed:
        when: 4-5
        summary: >-
          Hope +1 if at stake. Settle for part of what you wanted, or go after all of it with a
          <see tense as tense roll>.
        do: hope += toward_escape
        choose:
          settle: {text: You get part of what you wanted.}
          retry: {name: Try again, text: Go after all of it with a <see tense as tense roll>.}
      failure:
        when: 1-3
        fails: true
        text: Find another way, or insist on this one with a <see tense as tense roll>.
        summary: >-
          Dread +1. Find another way, or insist on this one with a tense roll. A side character who
          helped dies.
        do:
          - dread += 1
          - &dies {if: side_help, text: The side character dies.}
    after: &other-panics {if: help and other.anxiety >= 10, do: other gains panicking}
    odds: &pools {extra_dice: [0, 1, 2]}
    examples:
      - {set: {toward_escape: yes}, dice: [5], choose: settle, outcome: mixed, tracks: {hope: 1}}
      - {set: {betray: yes}, dice: [1, 3, 2], outcome: failure, tracks: {dread: 1, other.despair: 1}}

  tense:
    name: Tense roll
    text: Failing will hurt, or will bring it nearer.
    summary: >-
      Roll <see gathering-dice as one to three d6>, and read the highest. Pushing yourself costs d6
      Anxiety. After a 1 to 5 you may press on with a <see desperate as desperate roll>. You cannot
      make this roll while panicking.
    available: anxiety < 10
    ask:
      push: {name: You push yourself, is: flag, text: It costs d6 Anxiety.}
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
      success: *success
      mixed:
        when: 4-5
        text: You get less than you wanted, and suffer a consequence.
        summary: >-
          You get less than you wanted, and suffer a <see consequence as consequence>, as does anyone
          who helped. Dread +1. Hope +1 if at stake.
        do:
          - dread += 1
          - hope += toward_escape
          - &shares {if: help, text: The other character suffers with you.}
          - {if: side_help, text: The side character suffers with you.}
      failure:
        when: 1-3
        fails: true
        summary: >-
          You fail. Choose Despair +1 or a <see severe-consequence as severe consequence>, in place of
          which the GM may take 2 Dread. A side character who helped dies.
        do: *dies
        choose:
          despair: &despair
            name: Take Despair
            do: [despair += 1, {if: help, do: other.despair += 1}]
          suffer:
            name: Take a severe consequence
            do:
              by: gm
              choose:
                harm:
                  name: Inflict it
                  text: You suffer a <see severe-consequence as severe consequence>.
                  do: *shares
                bank: {name: Take Dread instead, do: dread += 2}
    after:
      - &panic {if: anxiety >= 10, do: gain panicking}
      - *other-panics
      - if: result <= 5 and despair < 5 and hope < 5
        do:
          choose:
            stop: {name: Leave it there, text: Go on with the story.}
            press-on: {text: Go after all of it with a <see desperate as desperate roll>.}
    odds: *pools
    examples:
      - text: >-
          Ines forces the wheelhouse door, with Hope at stake. She pushes herself, and has her father’s
          keys from a scar.
        set: {push: yes, extra_dice: 1, toward_escape: yes}
        dice: [4, 2, 5, 1]
        result: 5
        outcome: mixed
        tracks: {anxiety: 4, hope: 1, dread: 1}
      - {set: {help: yes}, dice: [2, 3], choose: despair, tracks: {despair: 1, other.despair: 1, other.anxiety: 1}}
      - {dice: [1], choose: [suffer, bank], outcome: failure, tracks: {dread: 2, despair: 0}}

  desperate:
    name: Desperate roll
    text: It is here, and there is no safe way to do this.
    summary: >-
      Roll <see gathering-dice as one to three d6>, and read the highest. Pushing yourself costs half
      a d6 of Anxiety, rounded up. You cannot push while panicking.
    ask:
      push: {name: You push yourself, is: flag, needs: anxiety < 10, text: "It costs half a d6 of Anxiety, rounded up."}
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
      success:
        when: 6
        text: You do it.
        summary: You do it. Dread +1. Hope +1 if at stake.
        do: [dread += 1, hope += toward_escape]
      mixed:
        when: 4-5
        text: You do it, and you pay.
        summary: >-
          You do it. Choose Despair +1 or a severe consequence. Dread +2. Hope +1 if at stake. A side
          character who helped dies.
        do: [dread += 2, hope += toward_escape, *dies]
        choose:
          despair: *despair
          suffer: {name: Take a severe consequence, text: It will not be made good tonight., do: *shares}
      failure:
        when: 1-3
        fails: true
        text: You fail, and suffer a severe consequence.
        summary: >-
          You fail, and suffer a severe consequence. Despair +1. Dread +2. A side character who
          helped dies.
        do: [despair += 1, dread += 2, *shares, {if: help, do: other.despair += 1}, *dies]
    after: [*panic, *other-panics]
    ruling: If one roll brings the fifth Hope and a character’s fifth Despair, that character dies.
    odds: *pools
    examples:
      - text: Col drags his sister from the water, with the lifeboat’s old mechanic hauling beside him.
        set: {side_help: yes}
        dice: [4, 2]
        choose: despair
        result: 4
        outcome: mixed
        tracks: {dread: 2, despair: 1}
      - {set: {push: yes, anxiety: 8}, dice: [3, 6, 1], outcome: success, tracks: {anxiety: 10, panicking: yes}}
      - {set: {despair: 4}, dice: [2], outcome: failure, tracks: {despair: 5, dread: 2}}

  scar:
    name: Revealing a scar
    text: Stop the clock, and play a memory of a time when things went badly wrong for you.
    summary: >-
      Take 2 Anxiety. The memory brings an object or a <see side-character as side character> into
      the present. An object gives a die whenever it is of use, and you get to use it once before you
      can lose it. A person may help, as any side character does.
    after: [anxiety += 2, *panic]
    examples:
      - {set: {anxiety: 3}, tracks: {anxiety: 5}}

  spend-dread:
    name: Spending Dread
    text: >-
      The GM may take 1 Dread or more in place of any consequence, and may spend it at any moment,
      with no roll. Spend it to keep Despair level with Hope.
    summary: |
      - **2 Dread:** a character suffers a consequence.
      - **3 Dread:** a character suffers a severe consequence.
      - **4 Dread:** a character takes 1 Despair, but never their fifth.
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
      run_sheet: true
    signs:
      heading: As it closes in
      prompt: Things to show them, from the faintest to the worst.
      count: 1+
      run_sheet: true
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
          **Roll one d6, and read the highest if you have more.** Add one for pushing yourself, one for
          help, one for an object from a scar, or two for a betrayal, up to three in all. A **6**
          succeeds, a **4 or 5** costs you, and **1 to 3** fails. **Pushing** costs d6 Anxiety, or
          half that when the GM calls the roll *desperate*, and is not allowed when it is only
          *uneasy*. At Anxiety 10 you are **panicking**: every roll is desperate, and you cannot
          push. **Helping** costs 1 Anxiety, and you share what follows. **Betraying** gives the
          other character 1 Despair, never their fifth. A **scar** is a bad memory that brings an
          object or a person into the story, for 2 Anxiety. At **Hope 5** you escape or defeat the
          horror. At **Despair 5** you die.
  track-mat:
    text: Put this in the middle of the table, with a coin on each track. Use a second for a second character.
    large: true
    panels:
      - tracks: [hope, despair, anxiety, dread]
  reference:
    name: Rules at a glance
    panels:
      - text: >-
          **Hope is at stake** on any roll that would help to escape or to defeat the horror. At
          **Hope 5** the survivors escape or defeat it. At **Despair 5** a character dies, and the game
          ends when all have. The climax begins when either is 4.
      - show: [gathering-dice, uneasy, tense, desperate, scar, spend-dread, panicking]
