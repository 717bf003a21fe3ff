title: Escape from Midsummer
description: >-
  Three people have strayed into the Faewild on the shortest night of the year, and it has taken a
  liking to them. A game for three players and no GM, in which each of you is also a part of the
  place that will not let you go.
version: 1.0.0
authors: [Dreadpress contributors]
license: CC-BY-4.0
based_on:
  - title: Escape from Midsummer
    by: Mr.Zech
    url: https://mrzech.itch.io
    note: >-
      This pack is unofficial. It restates the rules in new words, and writes the tables, aspects
      and first act that the draft leaves open.
  - title: Trophy
    by: Jesse Ross
    note: The game builds on it, and it in turn on Graham Walmsley’s Cthulhu Dark.
  - title: Blades in the Dark
    by: John Harper
theme: {colour: "#2f4f2a", display: cormorant, text: garamond, ornament: briars}
