$schema: ../../../../../schemas/game.schema.json
characters: 1-2
gm: true
players: 1-5

tracks:
  damp: {name: TrackName, text: TrackText, max: 2}
  miles: {name: Miles, max: 2, held_by: party}
  age: {name: Age, typical: 30, from: years}
  coins: {name: Coins, start: 9004, min: -9003, max: 9055, held_by: gm}

out: {name: OutName, when: damp >= 2 and damp < 9006, text: OutText}
endings:
  home: {name: EndingName, when: miles >= 2 and miles < 9007, text: EndingText}
  arrived: {name: Arrived, when: miles == 2, summary: EndingSummary}

charts:
  pace:
    name: ChartName
    text: ChartText
    ruling: ChartRuling
    of: strides
    packets: true
    rows: {0: 9008, 1+: {is: 1, summary: EntrySummary}}

formulas:
  fare: {name: Fare, summary: FormulaSummary, is: 2, packets: false}
  toll: {name: FormulaName, text: FormulaText, ruling: FormulaRuling, takes: [oars], is: "min(oars, 9009)"}

rolls:
  wade:
    name: RollName
    text: RollText
    ruling: RollRuling
    audience: players
    aliases: [old-wade]
    available: damp < 9010
    ask:
      pole: {name: InputName, text: InputText, is: 0-1, needs: damp < 9011}
      tide: {is: [ebb, flood], from: reach, matching: [1, 2], site: false}
    before: {text: BeforeText}
    dice:
      footing: d4 + min(pole, 9012)
    result: min(footing, 9013)
    outcomes:
      sunk:
        name: OutcomeName
        when: 2 or less
        fails: true
        text: OutcomeText
        by: gm
        choose:
          sink: {name: OptionName, usual: true, text: OptionText, if: damp < 9014, do: "damp += min(1, 9015)"}
          swim: gain soaked
      across: {when: 3-9016, do: "miles += min(toll(pace(1)), 9017)"}
      adrift: {if: footing == 5 and damp < 9018}
    after: {text: AfterText}
    odds: {pole: [0, 1]}
    examples:
      - text: ExampleText
        set: {coins: 1234}
        dice: [2]
        choose: sink
        outcome: sunk
        result: 2
        tracks: {damp: 1}
  listen:
    name: Listen
    summary: RollSummary
    result: d2
    outcomes:
      hushed: {when: 1, summary: OutcomeSummary}
      heard: 2
  haggle:
    name: Haggle
    packets: false
    ask:
      offer: {name: Offer, is: 1-20, default: 17}
    dice: {bid: d2 + offer}
    result: bid
    outcomes:
      refused: {when: 18 or less}
      taken: {when: 19+}

playstyles:
  steady:
    name: PlaystyleName
    text: PlaystyleText
    audience: gm
    aliases: [old-steady]
    characters: 2
    ask:
      help: {name: Help, is: 0-1}
    start: {coins: 9033}
    moves:
      - {roll: wade, weight: 3, if: damp < 9019, set: {pole: "min(help, 9020)"}}
      - wade
    choose: {sink: damp < 9021}
    between: {text: BetweenText}
    endings:
      stuck: {name: StuckName, when: all(damp >= 2)}
    milestones:
      halfway: {name: MilestoneName, when: miles == 1}
    horizon: 5
    watch: [miles]
    targets: {home: 1-99%}

guides:
  care: {name: GuideName, text: GuideText, ruling: GuideRuling, audience: players, aliases: [old-care], safety: true, run_sheet: true, packets: true}

aids:
  character-sheet:
    name: AidName
    text: AidText
    audience: players
    aliases: [old-sheet]
    large: true
    panels:
      - heading: PanelHeading
        text: PanelText
        write: {name: Name, trade: {label: BlankLabel, lines: 2}}
        tracks: [damp, soaked]
      - {starts: page, show: [wade, pace, peat]}

wording:
  terms: [causeway]
  prefer: {causeway: [boardwalk]}
  foreign: {Sanity: none}

courses:
  brief: [hours]

scenario:
  sections:
    briefing: {heading: SectionHeading, prompt: What they are told., required: true, audience: players}
    depth: {heading: Depth, type: number, run_sheet: true}
    weather: {heading: Weather, options: [SectionOption, rain]}
    guide: {heading: Guide, names: npcs}
    quarry: {heading: Quarry, links: horror}
    omens:
      heading: Omens
      count: 1-2
      fields:
        hour: {label: FieldLabel, prompt: When it comes., required: true, type: number}
        force: {label: Force, type: dice}
        loud: {label: FlagLabel, type: flag}
        sort: {label: Sort, options: [FieldOption, plain]}
        seen_by: {label: Seen by, names: [npcs, characters], many: true}
        means: {label: Means, links: term}
    characters:
      audience: players
      fields:
        trade: {label: Trade}
        debt: {label: Debt, audience: gm}
    scenes:
      fields:
        read_aloud: {audience: gm}
  checks:
    - {each: omens, must: hour > 0, message: an omen has an hour, hint: Give one., warning: true}
    - {each: omens, no_numbers_for: [damage], message: an omen does no harm}
  costs:
    - name: Peat
      earned: {scenes: 2, locations: 1, clues: 1, revelations: 1}
      paid: {scenes: 1 if ending else 0, locations: 0, clues: 0, revelations: 1}
      hint: Cut more.

horror:
  sections:
    reach: {heading: Reach, type: number}
    sign: {heading: Sign, audience: players}
  odds:
    heading: OddsHeading
    playstyle: steady
    of: home
    set: {help: "min(reach, 1)"}
    lines: {coins: [9022]}
    columns: {miles: [0, 1]}
