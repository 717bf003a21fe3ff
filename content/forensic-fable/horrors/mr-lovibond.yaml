title: Mr Lovibond
game: forensic-fable
warnings: [violence, guns]
description: >-
  The Harbour Board lists him under Sundries. A small, clean man in galoshes, he calls on
  witnesses the evening before they testify and asks after their mothers by name. He has fired his
  pistol twice since the war, and claimed for both cartridges.
skill: 8
stamina: 5
damage: d3
tell: >-
  Your landlady mentions that your cousin called, and waited in your room.
wants: >-
  The document, every copy, and your signature on a receipt.
trick: >-
  He shoots the lamp first, having already counted the steps to the door. Nobody gets an advantage
  from a firearm until there is light.
weakness: >-
  He keeps an expenses book in his hat, with every errand dated. Threaten that, or prove that his
  employer means to disown him.
