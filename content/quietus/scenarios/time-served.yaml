title: Time Served
game: quietus
authors: [Dreadpress contributors]
warnings:
  [captivity, loss of identity, claustrophobia, police, cold, death of a parent, illness, violence,
   gaslighting, alcohol]
pitch: >-
  After nineteen years in prison for another man’s crime, Renato Dizon is going home by sleeper,
  because he wanted to see the distance. On the second night, the train stops.

characters:
  - name: Renato Dizon
    description: >-
      Nine days free. He was an apprentice electrician in Winnipeg, engaged to Joanne, when a
      witness picked the wrong photograph. He got through the nights by imagining, in order, the day
      he would have had. He still stands in front of doors and waits for them to be opened.
    fear: Being innocent was all he had, and now it is finished.

location: >-
  An eastbound train, somewhere in Saskatchewan in February. A cabin a little smaller than his cell,
  a corridor, a dining car laid for breakfast, and a glass dome at the rear. Outside it is thirty
  below, with no signal and one farm light a long way off.

yesterday: >-
  He rang Joanne from the station in Vancouver. She was kind. She has lived in Halifax for fifteen
  years, she hates gardening, and her voice was nothing like the one he had remembered. Last night,
  for the first time, he imagined nothing and simply slept.

questions:
  - In the life you imagined, what was the house like? Take me through it from the front door.
  - What small trouble did you give yourself in that life, to make it feel true?
  - What happened in prison that was good, and that you cannot tell anyone was good?

absent: >-
  Marguerite, the night attendant, who noticed that he could not sleep with the door shut and wedged
  it open without a word. She is two cars away, making up a bed for a Mr Dizon.

horror:
  name: Ren
  description: |
    Somebody had all those days. He has Renato’s face, with good teeth, a wedding ring and a small
    electrical firm. He has the house exactly as the player described it. He never wondered where
    his life came from until yesterday, when it failed to arrive: his street was blank, and his
    wife stood in the hall with nothing to say.

    Ren is frightened, generous and used to getting his way. People believe him on sight. Every
    Despair brings back a prison habit. At the fifth, Renato lies down
    and begins on tomorrow, and is found frozen in his berth.
  wants: Renato back in a small locked room, thinking about him.

opening: |
  > [!READ-ALOUD]
  > You wake because the train has stopped, and you are standing beside the bunk with your hands
  > showing before you remember that you needn’t. Snow to the edge of the sky. The heating ticks,
  > and quits. Through the wall a man is leaving a telephone message, in your voice with all the
  > caution taken out. “Jo, it’s me. Stay where you are, sweetheart. I’ve found him.”

  The card on Renato’s door now says VACANT. His ticket has changed too.

signs:
  - >-
    **Ren buys a drink.** In the dining car he shows his photographs. Wherever Renato did not bother
    with the background, there is painted breeze block. “I want to thank you. It’s been a wonderful
    life. I only need about forty more years.”
  - >-
    **Refused, he begs.** He holds out his telephone. It is their mother, who died in the twelfth
    year. In the other life, Renato never let her. “Anak, it’s gone so dark here. What do I do
    next?”
  - >-
    **Refused again, he complains.** Passengers open their doors one after another, look at both
    men, and point at Renato. “That’s him. I’m quite sure. I’d know him anywhere.”
  - >-
    **At last he takes off his watch.** Every door on the train opens on the old cell, and Ren has
    only to get him through one. The bed is made. It is the first place in nine days where he would
    know what to do.

ways_out:
  - Open a door for himself, with nobody’s permission. Make the first one a roll.
  - >-
    Get Marguerite to tell them apart. Ren has never noticed a person in uniform, and does not know
    her name.
  - >-
    Go where he never imagined going. Ren cannot see in the baggage car, until Renato starts to
    picture it.
  - >-
    Trace the fault that has locked the brakes. Ren knows only what an apprentice knew, and Renato
    spent a decade repairing a prison.
  - Ask Ren about something that Renato never thought to give him, such as a middle of the night.
  - Get one passenger to look again, and say, “I’m not sure.”
  - >-
    Tell one last day aloud, and finish it. Let his mother die, let Joanne leave, and turn off the
    lights in each room. Ren will plead through all of it.

consequences:
  - Somebody shouts “Count!” and he is on his feet, facing the wall, before he can think.
  - >-
    Ren takes the court’s order from his pocket, and is now the one who can prove that he is
    innocent.
  - The vestibule door locks behind him. He is outside, in his shirt.
  - He thinks of the house for a moment, from habit. Ren sighs with relief, and is stronger.
  - He hits Ren, in front of witnesses. It is the first crime that he has ever committed.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - show: opening
  - {show: signs, heading: Four conversations}
  - heading: If he says yes
    text: >-
      Let him. Ask the player to narrate one day in the house, from waking, and be a good audience.
      Then ask for the next. Somewhere in the third, mention that he cannot feel his feet, and that
      somebody a long way off is knocking on a cabin door. Getting up is a <see desperate>, and Ren
      carries on from where he left off.

npcs:
  - name: Marguerite Desjarlais
    description: >-
      A Métis woman from St Laurent, with a key to every door. Her brother did six years. She wants
      the same number of passengers in the morning as she had at night.
    secret: >-
      Ren has told her that a disturbed man is using his name, and she has nearly believed him.
  - name: Mr Lindqvist
    description: >-
      He sits up all night in the dome. He once served on a jury, and has not slept well since.

scars:
  - character: Renato Dizon
    memory: >-
      The parole hearing at which he had only to say that he was sorry, and he could have seen his
      mother in the hospice. He said, “I didn’t do it.” She lasted five more weeks.
    brings: Her funeral card, with the true date on it
    anxiety: 2
  - character: Renato Dizon
    memory: >-
      The night his cellmate Walter wanted to talk about his test results, and Renato told him to be
      quiet, because he was in the middle of a barbecue.
    brings: Walter’s radio, and the little screwdriver that Renato kept it going with
    anxiety: 2

handouts:
  - title: Transcontinental Sleeper
    style: ticket
    text: |
      **DIZON, R.** One adult, one berth

      **From** Vancouver **To** Cell 22, B Range

      **Arrives** On completion of sentence

      Not transferable. The holder must be who he says he is.
    secret: It said Winnipeg when he bought it. Slide it across after the opening.

last_shot: >-
  Morning, from the last window of the train. Far out on the snow stands a house with no road to it,
  just as the player described. Ask whether any of its lights are on.

names: [Luz Dizon, Joanne Friesen, Walter Kowalchuk, Harjit Brar, Colette Roy, Dale Sorensen, Mina Park, Conductor Thibodeau]
