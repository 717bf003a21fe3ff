title: Orrorsh
description: >-
  Monster hunting in a realm where fear is a law of nature. To destroy a horror you must
  understand it, and understanding is how it gets in. These rules sit on top of TORG, and have
  a simple test for tables that lack it.
version: 1.1.0
authors: [Dreadpress contributors]
license: CC-BY-4.0
based_on:
  - title: Orrorsh, rewritten
    by: the Campaign Mastery blog
    note: This pack is unofficial. It restates those rules in new words, and adds its own horrors and hunts.
  - title: TORG
    by: West End Games
    note: The rules are a supplement to it.
theme: {colour: "#4a2545", display: playfair, text: garamond, ornament: eclipse}
