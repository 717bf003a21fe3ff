title: Madness and Drink
description: >-
  Optional rules for what horror does to a mind, and for what people pour on it afterwards. They can
  be added to any game. They are a genre’s idea of breaking, and no picture of real illness: a
  player may always turn a result down and roll another.
version: 1.0.0
authors: [Dreadpress contributors]
license: CC-BY-4.0
based_on:
  - title: An optional rules page on madness and alcohol
    note: >-
      The page names neither its game nor its author. This pack is unofficial, restates it in new
      words, and supplies the dice and conditions that it leaves out.
theme: {colour: "#6b2a1a", display: playfair, text: alegreya, ornament: cracks}
