title: The Good Suit
game: forensic-fable
warnings: [memory loss, grief, stalking]
description: >-
  Three pieces in charcoal worsted, finished for a man already dead. It adds a hat, gloves, dark
  glasses and a burns patient’s bandages. Whatever you tell it alone about him, it becomes, and you
  forget. It is charming, and believes that it is in love.
skill: 8
stamina: 5
damage: d3
tough: true
tell: >-
  The chair does not creak when it sits. Its breath never shows.
wants: >-
  The rest of him, from whoever has it.
trick: >-
  It puts itself on you. After a failed attack it has one of your arms, and uses it, until you pass
  a <see mettle>. Bullets and blades only make holes. At 0 Stamina it needs a night to mend.
weakness: >-
  It is pure wool. Steam shrinks it, and it will not cross a wet floor.
