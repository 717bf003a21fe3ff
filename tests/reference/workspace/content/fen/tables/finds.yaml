$schema: ../../../../../../schemas/table.schema.json
title: TableTitle
description: TableDescription
dice: 2d4
audience: players
overlap: true
warnings: [TableWarning]
aliases: [old-finds]
rows:
  2-5:
    id: boot
    name: RowName
    text: RowText, with <d4> eels, *some* <see peat> and <draw birds>.
    secret: RowSecret
    warnings: [RowWarning]
  5-7:
    do:
      - {if: damp < 9023, do: {text: EffectText}, else: "damp -= min(1, 9024)"}
      - by: gm
        choose:
          keep: {name: ChoiceName, usual: true, text: ChoiceText, if: damp < 9025, do: "miles -= min(1, 9026)"}
          drop: lose soaked
  8:
    again: {times: 2, ignoring: 8}
