$schema: ../../../../../schemas/pack.schema.json
title: PackTitle
description: PackDescription
version: 1.2.9001
authors: [PackAuthor]
license: PackLicence
language: en-GB
theme:
  look: zine
  colour: "#402424"
  display: fell
  text: {regular: gate.ttf, italic: gate.ttf, bold: gate.ttf, bold_italic: gate.ttf}
  ornament: briars
  columns: 1
  stylesheet: style.css
content_warnings:
  TableWarning: [bogs]
  RowWarning: []
  MadnessWarning: []
  FitWarning: []
  MutationWarning: []
  ChangeWarning: []
  HorrorWarning: []
  SketchWarning: []
  ScenarioWarning: []
  CharacterWarning: []
  CastWarning: []
  PlaceWarning: []
  SceneWarning: []
  WritersWarning: []
  ClockWarning: []
  MapWarning: []
  InnerWarning: []
  ClueWarning: []
  RevelationWarning: []
  HandoutWarning: []
  PictureWarning: []
  EntryWarning: []
based_on:
  - {title: SourceTitle, by: SourceMaker, url: "https://example.org/SourceAddress", note: SourceNote}
labels:
  page.ruling: RulingLabel
