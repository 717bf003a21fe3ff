title: The Prompter
game: orrorsh
authors: [Dreadpress contributors]
warnings: [death of a parent, grief, loss of control, suffocation]
description: >-
  Around the Corinthian Theatre, healthy people are dying in the middle of a sentence. Something
  is collecting the other halves.

power: 3
evil: {base: 6, available: 5}
true_fear_score: 4
fear: 6
possibilities: 1

public_persona: >-
  Miss Zillah Mendes, who has held the book for twenty seasons. She carries lozenges for everyone,
  and finishes your sentences so tactfully that you thank her.
true_persona: >-
  A director at the end of her patience. She makes the dying repeat themselves. “No. Again, and
  this time as if you loved me.”
true_nature: >-
  Her mother, a great tragedian, never praised her. On her deathbed she said, “Zillah, I have
  always meant to tell you,” and dried. Zillah, who had never missed a cue, had nothing to give
  her. Now she draws last words out of strangers, and tries each for fit.
true_form: >-
  A woman folded to the size of a prompt box, knees behind her ears. Her tongue is a paper ribbon,
  closely written.
true_fear: That the rest of the sentence was nothing much.
true_death: >-
  Her mother’s dresser, Bao Lin, heard the whole of it that morning: “that green does not suit
  you.” Play the deathbed on stage, and dry at the same place. Zillah must be the one to prompt.
  Told the line, she gives it, and unreels.

powers:
  - name: Dry
    source: evil
    rating: 1
    cost: 1
    description: One speaker loses the word that they most need, until the scene ends.
  - name: Feed the Line
    source: evil
    rating: 2
    cost: 2
    description: >-
      She whispers, and you say it. If they are last words, you cannot breathe in until someone
      answers them.
  - name: Full Company
    source: evil
    rating: 2
    restriction: [graveyard]
    ground: hallowed
    cost: 1
    description: The buried recite their last words together, and no living voice can be heard.

weaknesses:
  - She cannot hear a known text falter without supplying the next line.
  - Her powers find no grip on signed or written speech.
lair: >-
  The thunder run above the stage, lined with four hundred slips of paper. Each is still faintly
  speaking.
last_trick: >-
  She begins, in the voice of someone whom a hunter has buried, the thing that they never got to
  say. “Let me go, and I shall finish.”
