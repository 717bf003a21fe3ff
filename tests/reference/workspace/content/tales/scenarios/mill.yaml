title: MillTitle
system: FreeSystem
authors: [FreeWriter]
artists: [FreeArtist]
warnings: []
pitch: FreePitch

sections:
  - id: arrival
    heading: WritersHeading
    run_sheet: true
    audience: players
    secret: OwnSecret
    warnings: [WritersWarning]
    text: |
      > [!EPIGRAPH]
      > EpigraphWords
      > — EpigraphSource

      ~~MarkupStrike~~ and x^MarkupUp^, with a note.[^1]

      | HeadCell | Cost |
      |---|--:|
      | BodyCell | 9041 |

      ![MarkupAlt](art/gate.svg "MarkupCaption")

      > [!SIDEBAR] SidebarTitle
      > SidebarWords

      > [!READ-ALOUD]
      > AloudWords

      > [!EXAMPLE]
      > SpeakerName: SpokenWords

      > [!SECRET]
      > PanelSecret, and <draw talk>.

      [^1]: MarkupNote
    sections:
      - {heading: InnerHeading, audience: gm, text: InnerText}
  - {show: clocks, heading: ShownHeading}

clocks:
  - {id: flood, name: ClockName, description: ClockDescription, secret: ClockSecret, warnings: [ClockWarning], audience: gm, steps: [FirstStep, SecondStep]}
characters:
  - {name: FreeCharacter, stats: {Grit: CharacterStat}}
npcs:
  - {id: miller, name: FreeMiller, stats: {Flail: d6 NpcStat}}
locations:
  - id: first
    name: FirstRoom
    key: "9042"
    start: true
    read_aloud: RoomAloud
    image: art/gate.svg
    alt: RoomAlt
    cast: miller
    exits:
      - {to: second, text: ExitText, hidden: true, needs: key}
      - {to: third, one_way: true}
  - {id: second, name: SecondRoom}
  - {id: third, name: ThirdRoom, exits: second}
maps:
  - {id: plan, name: MapName, description: MapDescription, secret: MapSecret, warnings: [MapWarning], audience: players, image: art/gate.svg, alt: MapAlt, pins: {first: [40, 62]}}
clues:
  - {id: key, name: RoomClue, found_in: first}
tables:
  - {id: talk, title: TalkTitle, description: TalkDescription, warnings: [InnerWarning], audience: gm, dice: 3d4, overlap: true, rows: {3-8: InnerRow, 7-12: OtherRow}}
  - {id: sacks, title: SacksTitle, columns: [SackColumn, Weight], roll_each: true, deck: true, rows: [[SackCell, light], [teeth, heavy]]}
theme: {look: casefile}
