# Every word that Dreadpress itself puts in print, on the site or in an export.
# {name} stands for something that is filled in. `one` and `other` are the forms of a plural.
# Every other file here has the same keys and slots.

locale: en_GB
percent: "{number}%"
mark: {colon: ": ", semicolon: "; "}

# The rules of a game, as they are put into words
rules:
  # Characters, by their seat after the one who rolls, and their tracks and conditions
  who: {1: the other character, 2: the third character, 3: the fourth character, 4: the fifth character, 5: the sixth character, 6: the seventh character, 7: the eighth character, all: every character, any: any character}
  held: "{who}’s {track}"
  is: {you: "you are {state}", they: "{who} is {state}"}
  is_not: {you: "you are not {state}", they: "{who} is not {state}"}
  # Clauses that can follow "if"
  compared: "{value} is {such}"
  such: {"==": "{value}", "!=": "not {value}", "<": "under {value}", ">": "over {value}", "<=": "at most {value}", ">=": "at least {value}", in: "among {value}"}
  such_number: {"<=": "{value} or less", ">=": "{value} or more"}
  and: "{left} and {right}"
  or: "{left} or {right}"
  unless: "{left}, unless {right}"
  not: it is not so that {condition}
  always: always
  never: never
  not_alone: you are not alone
  not_zero: "{value} is not 0"
  applies: "{name} applies"
  does_not_apply: "{name} does not apply"
  # Values. The first word of an input's name loses its capital if it is among the determiners.
  determiners: The A An Your Their Its What All
  flag: {yes: "yes", no: "no"}
  name: {result: the result, characters: the number of characters}
  each_entry: {all: "every entry of {name}", any: "any entry of {name}"}
  each_die: {all: "every die of {name}", any: "any die of {name}"}
  applies_if: applies if {condition}
  provided: "{value} if {condition}"
  either: "{then} if {condition}, otherwise {otherwise}"
  chart: the {name} of {value}
  formula: the {name} for {values}
  remainder: "the remainder of {value} ÷ {divisor}"
  multiple: {"==": "{value} is a multiple of {divisor}", "!=": "{value} is not a multiple of {divisor}"}
  half: half of {value}
  term: {"+": "{left}, plus {right}", "-": "{left}, less {right}"}
  rounded: {floor: "{value}, rounded down", ceil: "{value}, rounded up", round: "{value}, rounded", abs: "{value}, ignoring its sign"}
  bounded: {min: "{value}, but at most {bound}", max: "{value}, but at least {bound}"}
  of_two: {min: "the lower of {value}", max: "the higher of {value}"}
  of_many: {min: "the lowest of {value}", max: "the highest of {value}", sum: "the total of {value}", count: "the number of {value}"}
  of_characters: {min: "the lowest {value}", max: "the highest {value}", sum: "the total {value}", count: "the number {value}"}
  of_pool: {min: "the lowest die in {value}", max: "the highest die in {value}"}
  count_in: {entries: "the number of entries in {value} that are {such}", dice: "the number of dice in {value} that are {such}"}
  count_if: {entries: "the number of entries for which {condition}", characters: "the number of characters for which {condition}"}
  # Dice and ranges
  # The d of 2d6
  die_letter: d
  # What a plural becomes after dice that roll 1: a whole word, or else its longest ending. A word with no = is passed over.
  singulars: >-
    -s=- -ies=-y -sses=-ss -xes=-x -ches=-ch -shes=-sh -lves=-lf -ss=-ss -us=-us -is=-is -as=-as -os=-os -ics=-ics
    -wards=-wards -men=-man feet=foot teeth=tooth children=child people=person mice=mouse lives=life knives=knife
    thieves=thief zombies=zombie aches=ache echoes=echo heroes=hero omen=omen specimen=specimen series=series
    species=species always=always perhaps=perhaps news=news wits=wits rewards=reward wards=ward relics=relic
    more extra further other full whole hit gold silver missed
  sized_die: "a die with as many sides as {sides}"
  sized_dice: "{value} dice, each with as many sides as {sides}"
  die_each: "{value} (a {die} each)"
  this_many: "this many {die}: {value}"
  exploding: "{die} exploding on {faces}"
  keep: {highest: "keep highest {count}", lowest: "keep lowest {count}"}
  drop: {highest: "drop highest {count}", lowest: "drop lowest {count}"}
  band: {up_to: "{high} or less", from: "{low}+", between: "{low}–{high}", signed: "{low} to {high}"}
  # Effects, each of which is given its capital and full stop
  change: {"+=": "{track} rises by {amount}", "-=": "{track} falls by {amount}", "=": "{track} becomes {amount}"}
  short_change: {"+=": "{track} +{amount}", "-=": "{track} −{amount}"}
  becomes: {you: "you are {state}", they: "{who} is {state}"}
  is_no_longer: {you: "you are no longer {state}", they: "{who} is no longer {state}"}
  lasting: "{change} for {time}"
  draw: roll on {table}
  draw_at: "read {table} at {value}"
  follow_up: go on to {roll}
  branch: {if: "if {condition}, {then}", unless: "unless {condition}, {then}"}
  otherwise: {clause: "{first}; otherwise {second}", list: "{first} Otherwise, {second}"}
  then: {clause: "{first}, and {second}", list: "{first} Then {second}"}
  nothing_happens: nothing happens
  choose: {player: "choose one:", gm: "the GM chooses one:"}
  only_if: only if {condition}
  named: "{name}: {value}"
  # Rolls and their odds
  takes: {flag: yes or no, list: a list, dice: dice or a number}
  result: Result
  throw: roll {dice}
  if: if {condition}
  last_outcome: otherwise
  characters: Characters
  setting: "{name} {value}"
  example:
    throw: "Rolling {dice}: {faces}"
    throw_for: "{name} ({dice}): {faces}"
    result: Result {result}
    result_is: "Result {result}: {outcome}"
    choice: "Choice: {option}"
  consequence:
    rises: "{track} rises"
    falls: "{track} falls"
    gained: "{track} is gained"
    lost: "{track} is lost"
    draw: A draw on {table}
    choice: "A choice: {options}"
  # Tracks
  out_of_play: Out of play
  holder: {party: Shared by the players, gm: The GM keeps it}
  extent: {start: "Starts at {value}", min: "never below {value}", no_min: can fall below 0, max: "{value} at most"}
  # Playstyles
  playstyle:
    unfinished: Still going after {count}
    characters: {one: "{count} character", other: "{count} characters, taking turns"}
    start: "{characters}, with {settings}"
    share: "{part} in {count} rolls"
    weight: weight {weight}
    every_roll: every roll
    any_time: at any time
    option: “{name}”
    preferences: "Choices, in order of preference: {options}."
    between: "After each roll: {effects}"
    means: “{name}” means that {condition}.
    horizon: {one: "Play is followed for {number} roll.", other: "Play is followed for {number} rolls."}
  # Tables, and text without its formatting
  detail: {lasts: Lasts, gift: Gift, cost: Cost}
  again: {once: Roll again, twice: Roll twice more, often: "Roll {count} more times", ignoring: "{roll}, ignoring {results}"}
  ignored: {repeats: repeats, rerolls: any result that says to roll again}
  emptied: {name: Nothing, text: Nothing. Every result was left out for its content.}
  drawing: {of: "{table} ({how})", times: "{count} times", different: "{count} different", using: "with {dice}", column: "{name} column"}
  same: "[{table}, as before]"
  row_of: "{table}, row {range}"
  left_out: "{name} (left out)"
  unrolled: "[roll on {table}]"
  redacted: {hidden: "[redacted]", shown: "[redacted: {text}]"}
  text: {secret: "[secret: {text}]", strike: "[struck out: {text}]", superscript: "^{text}", picture: "[picture: {text}]"}
  # The aids of a game that lays out none
  aid: {character-sheet: Character sheet, track-mat: Track mat, reference: Reference, name: Name, notes: Notes}

# The common parts of a scenario, and their fields
part:
  clocks: Clocks
  maps: Maps
  stats: Stats
  characters: Characters
  npcs: Cast
  locations: Places
  scenes: Scenes
  clues: Clues
  revelations: Revelations
  handouts: Handouts
  images: Pictures
  tables: Tables
field:
  entrance: Start here
  steps: Steps
  start: Opening scene
  ending: An ending
  essential: Essential
  read_aloud: Read aloud
  location: Where
  cast: Who
  needs: Needs
  roll: Takes a roll
  chance: Chance
  leads_to: Leads to
  found_in: Found in
  reveals: Reveals
  style: Style
  styles:
    {letter: Letter, note: Note, diary: Diary, report: Report, transcript: Transcript, telegram: Telegram,
     clipping: Clipping, leaflet: Leaflet, notice: Notice, ticket: Ticket, receipt: Receipt, messages: Messages}
  true: "Yes"
  false: "No"

# The shared vocabulary of content warnings. Each is printed under its first name, and the rest are
# read as it. A pack adds its own under `content_warnings` in pack.yaml.
warning:
  abandonment: abandonment, being abandoned
  abuse: abuse, domestic abuse, emotional abuse, domestic violence
  addiction: addiction, dependency, substance abuse
  alcohol: alcohol, drinking, alcoholism, alcohol use, alcohol abuse
  animal harm: animal harm, animal death, animal cruelty, harm to animals
  betrayal: betrayal
  blindness: blindness, loss of sight
  blood: blood, bleeding
  body horror: body horror, mutation, bodily transformation
  bullying: bullying, harassment
  buried alive: buried alive, live burial, premature burial
  cannibalism: cannibalism
  captivity: captivity, imprisonment, kidnapping, abduction, confinement
  claustrophobia: claustrophobia, enclosed spaces, confined spaces, tight spaces
  cold: cold, freezing, hypothermia, exposure
  compulsion: compulsion, compulsions, compulsive behaviour, compulsive behavior
  corpses: corpses, dead bodies, human remains, corpse
  cults: cults, cult
  darkness: darkness, the dark
  death: death, dying
  death of a parent: death of a parent, parental death
  death of a partner: death of a partner, death of a spouse
  death of a sibling: death of a sibling
  deafness: deafness, hearing loss
  dementia: dementia, alzheimer's
  discrimination: discrimination, bigotry, prejudice
  dolls: dolls, puppets, mannequins
  drowning: drowning
  deep water: deep water, thalassophobia
  drugs: drugs, drug use, overdose
  eating disorders: eating disorders, disordered eating
  estrangement: estrangement, divorce, family breakdown
  eye injury: eye injury, eye trauma, eye horror, eyes
  fire: fire, burning, burns, arson
  gambling: gambling
  gaslighting: gaslighting
  gore: gore, graphic injury, mutilation, dismemberment
  grief: grief, bereavement, mourning
  guns: guns, gun violence, firearms
  hallucinations: hallucinations, unreality, hearing voices
  harm to children: harm to children, child death, child abuse, death of a child
  heights: heights, falling, vertigo
  home invasion: home invasion, intruders
  illness: illness, disease, sickness, terminal illness, cancer, infection
  injury: injury, wounds
  insects: insects, bugs, maggots, bees, wasps, moths
  institutions: institutions, asylums, institutionalisation, institutionalization
  isolation: isolation, loneliness
  loss of control: loss of control, mind control, loss of agency, loss of autonomy
  loss of identity: loss of identity, identity loss, impersonation, doubles
  medical procedures: medical procedures, medical, medical horror, surgery, hospitals
  memory loss: memory loss, amnesia
  mental illness: mental illness, madness, insanity, mental health
  murder: murder, homicide
  needles: needles, injections
  obsession: obsession
  panic: panic, panic attacks, anxiety
  paralysis: paralysis, sleep paralysis
  paranoia: paranoia
  parasites: parasites, infestation
  poison: poison, poisoning
  police: police, police violence
  possession: possession
  poverty: poverty, debt, eviction, homelessness
  pregnancy: pregnancy, childbirth
  pregnancy loss: pregnancy loss, miscarriage, stillbirth
  racism: racism
  rats: rats, rodents, vermin
  religion: religion, religious horror, religious trauma
  road accidents: road accidents, car crash, car accident, car crashes
  rot: rot, decay, mould, mold, fungus
  self-harm: self-harm, self-injury
  sexual violence: sexual violence, sexual assault, rape
  snakes: snakes
  spiders: spiders, arachnophobia
  stalking: stalking, being watched, being followed, being hunted
  starvation: starvation, hunger, famine
  suffocation: suffocation, choking, asphyxiation, strangulation
  suicide: suicide, suicidal thoughts, suicidal ideation
  teeth: teeth, dental horror, dental trauma
  torture: torture
  violence: violence, physical violence
  vomiting: vomiting, nausea, emetophobia
  war: war

# Pages, in print and on the site
page:
  edition: {gm: "GM’s edition, with spoilers", player: Players’ edition}
  chapter:
    contents: Contents
    scenarios: Scenarios
    horrors: Horrors
    tables: Tables
    rules: Rules
    glossary: Glossary
    pacing: Pacing
    safety: Safety sheet
    index: Index
    credits: Credits
  kind:
    {pack: pack, game: game, scenario: scenario, horror: horror, table: table, madness: madness,
     mutation: mutation, roll: roll, guide: guide, playstyle: playstyle, term: term,
     condition: condition}
  kinds:
    {scenario: Scenarios, horror: Horrors, table: Tables, madness: Madness, mutation: Mutations,
     roll: Rolls, guide: Guides, playstyle: Playstyles, term: Terms, condition: Conditions}
  # The index passes over these at the start of a name.
  articles: the a an
  label: "{label}:"

  # Covers and credits
  rulebook: Rules and tables
  table_book: Tables and reference
  scenario_for: A scenario for {game}
  horror_for: A horror for {game}
  dossier: "{game} · Dossier"
  warnings: Content warnings
  inherited: May also come up
  no_warnings: none
  no_warnings_of_its_own: none of its own
  by: By {authors}
  is_by: "{work} is by {by}."
  art_by: Art by {artists}
  art_is_by: The art in {work} is by {by}.
  edited_by: Edited by {editors}
  copyright: Copyright © {holders}.
  terms: "Version {version}. Licence: {terms}."
  see_credits: The works that it draws on, and their licences, are under {credits}.
  published_by: Published by {publisher}
  isbn: ISBN {isbn}
  edition_notice:
    gm: This book is for the GM. If you mean to play, read no further.
    player: This is the players’ edition, and gives nothing away.
  warnings_inside: Content warnings are on the copyright page.
  sheet_of: "{sheet}: {scenario}"
  draft: Draft
  exits: Exits
  clean_copy: The players’ edition has this map, with no pins and no key.
  exit: {hidden: hidden, one_way: one way, needs: "needs {names}"}
  way: {with: "with {names}", roll: takes a roll, ending: an ending}
  quoted: “{name}”
  stat: "{name}\_{value}"
  stat_in_words: "{name}: {value}"
  figure_of: "{name} ({part})"
  also_in: Also in
  found_in: found in {places}
  passes: ({chance} pass)
  goals:
    heading: The chance of getting there
    goal: Revelation or ending
    ending: "Ending: {name}"
    least: At least
    most: At most
    assumes: >-
      For players who try everything once, with each roll at its usual settings. Each ending is
      counted by itself, as if they made for that one.
    all_sure: No failed roll can shut the players out. If they try everything once, each revelation and ending has a chance of {chance}.
    unknown: The two differ where it hangs on a roll whose chance is not given.
    too_tangled: The rolls here bear on one another in too many ways for their odds to be given.
  pin: "{place}: {across}% across, {down}% down"
  legend: On the map
  no_map: >-
    No map is drawn for more than {places} places or {exits} exits. Each place lists its own exits.
  credit: "{title} {version}, by {by}. Licence: {terms}."
  brief_credit: "{title} {version}, by {by}, {terms}."
  version: "Version {version}, by {by}. Licence: {terms}."
  based_on: Based on {work}.
  work_by: "{work}, by {by}"

  # Scenarios
  secret: Secret
  redacted: redacted
  panel: {sidebar: Sidebar, read-aloud: Read aloud, example: Example, epigraph: Epigraph}
  handout: Handout {number}
  untitled_handout: A handout
  hand_over: Players’ copy
  private_sheet:
    heading: Private sheets
    take_one: Each of these is for one player. Agree who takes which, and read only your own.
    file: "{name}, in the file {path}"
    who_has_what: Each player has one of these, from the players’ edition, and should read no other.
    holds: Holds
    tells: Holds, with secrets
    of: "{scenario} · a private sheet"
    yours_alone: This is for one player. If it is not yours, stop reading here.
  to_print: To print
  run_sheet: Run sheet
  open_with: Open with
  order_of_play: Order of play
  then_scenes: then {scenes}
  character: Character
  notes: Notes
  clue_map: Map of the clues
  clue_map_key:
    arrows: Arrows lead from scene to scene.
    broken: A broken arrow is a way that a clue opens.
    letters: The letters beside a clue are what it reveals.
    hollow: A hollow dot is a clue that a failed roll can lose.
  with: With
  safety:
    before: Before you play
    before_text: >-
      Read out the content warnings, and ask what else should stay out of the story or off the
      screen. Write it below. Nobody has to say why.
    during: While you play
    during_text: >-
      Anyone may touch the card to take back what has just happened, ask for a break, or leave.
      Afterwards, take a few minutes to see how everyone is.
    lines: "Lines: never in the story"
    veils: "Veils: only off the screen"
    x_card: Touch this to take it back

  # Tables
  roll: Roll
  roll_dice: Roll {dice}
  result: Result
  odds: Odds
  row: Row {range}
  overlap: Take every row that the roll matches.
  roll_each: Roll once for each column.
  deck: Tick off each row as it comes up, and roll again on a ticked one. When all are ticked, start afresh.
  odds_are_for: The odds are for {tracks}.
  cards_of: "{table}: cards"

  # Rules
  tracks: Tracks
  tracks_own: Each character has their own.
  tracks_mostly_own: Each character has their own, unless it says otherwise.
  endings: How it ends
  ends_if: if {when}.
  chart: "Find the {key}, and read the {value} beneath it."
  formulas: Formulas
  formula_of: "{name}, for {takes}:"
  ruling: Ruling
  only_if: Only if
  input_needs: Only if {when}.
  settings: Set with --set
  first: First
  then: Then
  roll_as_for: Roll as for {roll}.
  range: When
  when: "{condition}."
  also_when: also {condition}.
  example: Example
  outcome: Outcome
  chance: Chance
  odds_note: The chance of each outcome.
  odds_note_with: The chance of each outcome, with {settings}.
  odds_assume: With {settings}.
  average_rolls: Rolls on average
  assumes: This assumes

  art:
    ornament: An ornament
    cross: A large X
    barcode: The barcode of ISBN {isbn}
    endings: The chance of each ending after so many rolls
    averages: The average of each track after so many rolls
    rolls: rolls
    clue_map: A map of the scenes, the clues in each, and what they reveal
    note: {start: start, ending: ending, roll: takes a roll}
    titled: "{mark}. {name}"
    elsewhere: Elsewhere
    continued: continued
    clue: "clue: {name}"
    reveals: reveals {names}
    clues_in: clues in {names}
    opens: opens {names}
    opened_by: opened by {names}
    after: after {names}
    from: from {names}
    to: on to {names}
    on_sheet: "{mark}\_(map\_{sheet})"
    needs: needs {names}
    place: Place {place}
    place_map: A map of the places, and the ways between them
    sheet: Map {number} of {total}
    also_on: also map {sheets}
    also_on_briefly: "+{sheet}"
    mark: {start: start, hidden: hidden, one_way: one way, needs: needs something}
  css: {shared: for players too, page-before: "\_(p.\_", page-after: ), rolled: "Rolled: "}

  # The site
  reference: Reference
  open_reference: Open the reference
  excerpt: Only the parts that other packs here use.
  on_this_page: On this page
  used_by: Used by
  players: {one: "{range} player", other: "{range} players"}
  pdf: "{name} (PDF)"
  the_book: The book
  the_packet: The packet
  the_dossier: The dossier
  cards: Cards
  rules_and_rolls: Rules and rolls
  frame:
    skip: Skip to the text
    where: Where you are
    home: Home
    gm: GM’s edition
    spoilers: ", with spoilers"
    search: Search
    search_label: Search the reference
    more: Show more
    tray: At the table
    dark: Dark
  form:
    by_hand: Enter dice
    game: Game
    players: Players
    any: Any
    without: Without these content warnings

  # Exports, and the terminal
  picture: "Picture: {name}"
  from: From {pack}.
  roll_button: "Roll: {button}"
  real_dice: "With real dice:"
  roll_on: (roll on {table})
  gm_notes: GM notes
  module: {gm: "{title} (GM)", player: "{title} (players)", tables: "{title}: tables", journals: "{title}: journals"}

# What the site's scripts say, and what `roll` tells of a roll
script:
  both: "{first} and {second}"
  no_results: nothing
  supplied: "{dice} (rolled for you)"
  landed: {ignored: "{name}: {value}, which is ignored", again: "{name}: {value}, roll again"}
  headed: "{name}. {text}"
  outcome: "{name} ({result})"
  labelled: "{label} ({dice})"
  the_end: "The end: {name}"
  changed: "{track} {before} → {after}"
  stays: "{track} stays at {value}"
  gained: "{track}: gained"
  lost: "{track}: lost"
  lasting: "{change}, for {time}"
  choose: {player: "Choose one:", gm: "The GM chooses one:"}
  secret: "Secret: {text}"
  button: {roll: roll, dice: "Roll {dice}", table: "Roll on {table}"}
  found: "{count} found"
  searching: "{count} found so far…"
  found_in_part: "{count} found, but some of the index could not be loaded"
  definition: {in_full: Go to its page, close: Close}
  filtered: "{count} of {total} shown"
  filtered_without: "{count} of {total} shown, leaving out {warnings}"
  turn: {by: "{who}: {title}", against: "{who} against {foe}: {title}"}
  cost:
    draw: Roll on {title}
    roll: "Then: {title}"
    unknown: More, by the dice
    priced: "{name} ({cost})"
    change: {"+=": "{track} rises (roll {dice})", "-=": "{track} falls (roll {dice})", "=": "{track} changes (roll {dice})"}
    choice: {player: "Then choose {options}", gm: "The GM chooses {options}"}
  ask:
    dice: "Throw {dice}:"
    dice_for: "Throw {dice} for {label}:"
    faces: Or type the faces
    value: What did “{name}” come to?
    number: Type a number
    enter: Enter
    roll_rest: Roll the rest for me
    cancel: Cancel
  screen:
    tab: {roll: Roll, cast: Tracks, story: Story, log: Log}
    tracks: How things stand
    waits: a roll is waiting
    undo: Undo
    undone: Undone.
    close: Close
    not_kept: This browser is not keeping the game. Save it to a file, under Log, before you leave the page.
    unread: The game that this browser had kept could not be read.
    missing: The site has no file {path}.
  roll:
    who: Who rolls
    second: With
    against: Against
    nobody: Nobody
    rule: The rule
    in_full: Read it in full
    band: {one: "{name} ({min})", up_to: "{name} ({max} or less)", from: "{name} ({min} or more)", between: "{name} ({min} to {max})"}
    only_if: Only if {when}.
    back: All rolls
    roll: Roll
    apply: Do it
    by_hand: Enter dice
    pick: Pick outcome
    again: Again
    more: Other rolls
    tables: Tables
    any_dice: Any dice, such as 2d6+1
  cast:
    character: Character {count}
    numbered: "{name} {count}"
    shared: The table
    foes: Foes
    unlisted: Any other foe
    lower: Lower {track}
    raise: Raise {track}
    conditions: Conditions
    conditions_held: "Conditions: {names}"
    give: Give to {name}
    remove: Remove
    edit: Edit
    name: Name
    counter: A new counter, such as Health
    count_it: Add
    leave: Sit this game out
    join: Bring in {name}
    add: Add a character
    another: Add another
    face: Facing this one
    joins: "{name} is in play."
    leaves: "{name} sits out."
  plot:
    list: {scene: Scenes played, clue: Clues found, revelation: Revelations}
    counted: "{name}: {count} of {total}"
    clock: "{name}: {count} of {most}. {step}"
    ticked: {scene: "Played: {name}", place: "Visited: {name}", clue: "Found: {name}", revelation: "Revealed: {name}"}
    played: Played
    known: Revealed
    legend: A pale scene is open to them now. A darker box has been played or revealed, and a clue that is struck out has been found.
    cleared: "Unticked: {name}"
    revealed: "Revealed: {name}"
    opened: "Now open: {name}"
    quoted: “{name}”
    needs: Still needs {names}.
    one_of: {one: "{names}", other: "one of {names}"}
    reveals: Reveals {names}.
    ending: An ending.
    open: Open to them now.
    read: Read
    read_about: "Read: {name}"
  copy: {list: To show the players, show: Show, save: Save, show_players: Show the players, save_to_send: Save to send}
  log:
    save: Save to a file
    open: Open a file
    opened: The saved game is open. Undo brings back the last one.
    restart: New game
    sure: Put this game away, and begin a new one?
    restarted: This is a new game. Undo brings back the last one.
    put_away: Play without this scenario
    empty: Nothing has happened yet.
  refused:
    not_allowed: "{name}: only if {when}."
    out: "{who} is out of play: {name}."
    over: "The game has ended: {name}. To play on, undo or change a track."
    away: "{name} is not in play."
    waiting: Finish “{title}” first, or cancel it.
    nothing_asked: No roll is waiting for an answer.
    not_offered: “{name}” is not on offer.
    not_that_outcome: A result of {result} is not “{name}”.
    no_face: "{dice} cannot show {face}. Each die shows {min} to {max}."
    faces_left: {one: That is one face too many., other: "That is {count} faces too many."}
    too_many_dice: That is too many dice.
    seats: This game takes {min} to {max} characters.
    too_few: {one: Someone must stay in play., other: "At least {count} characters must stay in play."}
    past_limits: "{name} cannot be {value}."
    unknown: There is no one thing called “{name}” here.
    not_a_pack: This is not a Dreadpress data pack of format 1.
    file:
      damaged: That file is damaged, or is not a saved game. Nothing has changed.
      foreign: That is not a game of {title}. Nothing has changed.
      edition: That game was saved from the other edition. Nothing has changed.
      newer: That game was saved by a newer Dreadpress. Nothing has changed.
      too_large: A saved game is at most {most} MB. Nothing has changed.
    out_of_range: “{name}” takes {min} to {max}.
    not_a_number: “{value}” is not a number.
    no_value: There is no value for {name} here.
    no_character: This needs another character.
    not_dice: “{name}” takes dice or a number, such as 2d6+1.
    no_entry: The chart has no entry for {value}.
    by_zero: This divides by zero.
    uneven_lists: The lists must be of one length.
    a_list: This is a list, where one value is needed.
    too_many_draws: This result takes too many draws.
    all_ignored: Every result is ignored.
