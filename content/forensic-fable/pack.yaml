title: Forensic + Fable
description: >-
  Pulp detection in a town where the pulps were understating it. Three numbers, two dice, and a
  little more understanding each time than is good for you.
version: 1.0.0
authors: [Dreadpress contributors]
license: CC-BY-4.0
based_on:
  - title: Forensic + Fable
    by: Sean F. Smith
    note: This pack is unofficial. It restates the rules in new words, and adds its own cases and foes.
theme: {colour: "#8a1c1c", display: oswald, text: alegreya, ornament: whorl}
