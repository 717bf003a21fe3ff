# A pack is a folder of scenarios and tables. Change the title, and put your name in `authors`.
title: "PACK_TITLE"
version: 0.1.0
authors: [Dreadpress contributors]
license: CC-BY-4.0
# The bundled games that this pack uses. `dreadpress list quietus` shows what is in one.
requires: [quietus, madness]
