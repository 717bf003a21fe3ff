title: Quietus
description: >-
  One night, one or two people who have already lost too much, and something that has come for
  the rest. A game of sad horror for a GM and one or two players, over in an hour or two.
version: 1.0.0
authors: [Dreadpress contributors]
license: CC-BY-4.0
based_on:
  - title: Quietus
    by: Oli Jeffery
    note: This pack is unofficial. It restates the rules in new words, and adds its own scenarios.
  - title: Blades in the Dark
    by: John Harper
    note: Quietus builds on it.
theme: {colour: "#1f3a4d", display: fell, text: alegreya, ornament: ripples}
