$schema: ../../../../../../schemas/scenario.schema.json
title: ScenarioTitle
game: fen
authors: [ScenarioAuthor]
warnings: [ScenarioWarning]
pitch: ScenarioPitch
audience: players
players: 2-3
aliases: [old-crossing]
cover: {image: art/gate.svg, alt: CoverAlt, layout: inset}

briefing: |
  # MarkupHeading

  *MarkupEmphasis*, **MarkupStrong**, `MarkupCode` and [MarkupLink](https://example.org/MarkupAddress).
  Roll <2d6>, then <draw fen/finds>; see <see fen/wade>, <see fen/damp> and <see fen/peat as MarkupWords>.\
  MarkupBreak & 3 < 4.

  > MarkupQuote

  - MarkupBullet
  - another

  3. MarkupNumber
  4. another

  ---

  ```
  MarkupVerbatim
  ```
depth: 9030
weather: SectionOption
guide: reeve
quarry: wisp
omens:
  - id: bell
    name: EntryName
    description: EntryDescription
    secret: EntrySecret
    warnings: [EntryWarning]
    audience: gm
    hour: 9031
    force: d6 + 9032
    loud: true
    sort: FieldOption
    seen_by: [reeve, eeler]
    means: fen/sluice

characters:
  - {id: eeler, name: CharacterName, description: CharacterDescription, secret: CharacterSecret, warnings: [CharacterWarning], audience: players, trade: CharacterTrade, debt: CharacterDebt}
npcs:
  - {id: reeve, name: CastName, description: CastDescription, secret: CastSecret, warnings: [CastWarning], audience: gm}
locations:
  - {id: dyke, name: PlaceName, description: PlaceDescription, secret: PlaceSecret, warnings: [PlaceWarning], audience: gm}

scenes:
  - id: bank
    name: SceneName
    description: SceneDescription, by <see dyke>.
    secret: SceneSecret
    warnings: [SceneWarning]
    start: true
    read_aloud: SceneAloud
    location: dyke
    cast: reeve
    leads_to: [hut, shore]
  - {id: hut, name: LockedScene, needs: rope, roll: SceneRoll, chance: 61%}
  - {id: shore, name: OpenScene, audience: players, read_aloud: OpenAloud, essential: true, ending: true}
clues:
  - {id: rope, name: ClueName, description: ClueDescription, secret: ClueSecret, warnings: [ClueWarning], audience: gm, found_in: bank, reveals: cut, leads_to: hut}
  - {id: knife, name: LockedClue, found_in: hut, needs: rope, roll: ClueRoll, chance: 37%}
  - {id: boat, name: VitalClue, found_in: [bank, shore], essential: true, reveals: cut}
revelations:
  - {id: cut, name: RevelationName, description: RevelationDescription, secret: RevelationSecret, warnings: [RevelationWarning], audience: gm, essential: true, leads_to: shore}

handouts:
  - id: receipt
    title: WithheldTitle
    style: report
    found_in: dyke
    text: WithheldText, signed <redact WithheldRedacted> at <see dyke as WithheldPlace>.
    image: art/gate.svg
    alt: WithheldAlt
    secret: WithheldSecret
    warnings: [HandoutWarning]
  - {id: ticket, title: KeptTitle, style: note, text: KeptText for <redact KeptRedacted>., audience: players}
images:
  - {id: plan, image: art/gate.svg, alt: PictureAlt, name: PictureName, description: PictureDescription, secret: PictureSecret, warnings: [PictureWarning], audience: players}
tables: [fen/fits]
private_sheets:
  - {name: The eeler, show: [dyke], show_with_secrets: [eeler]}
