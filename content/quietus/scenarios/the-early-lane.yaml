title: The Early Lane
game: quietus
authors: [Dreadpress contributors]
warnings:
  [betrayal, drowning, suffocation, loss of identity, blindness, injury, death of a partner,
   road accidents]
pitch: >-
  For forty years two women swam side by side at seven every morning. They have barely spoken since
  March. The baths come down tomorrow, and each has had the idea of seeing them one last time.

characters:
  - name: Verna Prescod
    description: >-
      She drove everybody everywhere until someone reported her eyesight. Before that she ran a
      hospital ward, and before that she was head girl of a school in Barbados. She took two buses
      to get here, in her good coat.
    fear: Being a passenger.
  - name: Pauline Garside
    description: >-
      Pauline makes a joke when anything matters, and made a good many when she lost her café. She
      wrote the letter, and owned up to it in the showers, with soap in her hair.
    fear: Some small part of her enjoyed writing it.

location: >-
  Alma Street Baths, opened 1908, drained since June. White tile slopes from three feet to nine
  under a glass roof. There are sixty wooden cubicles, a gallery and a boiler room. Steel sheets
  cover every door but one, and the streets around have been cleared.

yesterday: >-
  They met at the chemist’s and queued, one behind the other. Pauline said, “Verna, I only ever,”
  and then her name was called.

questions:
  - Who got in first, and who always stood on the steps complaining?
  - Verna, what has happened since March that you could have told nobody but Pauline?
  - Pauline, what did you once do for Verna that she still does not know about?
  - What is in the locker that you shared, and why has neither of you fetched it?
  - >-
    Each of you, write down three sentences that you have never said to her, from the smallest to
    the worst. Give them to me folded.

absent: >-
  Idris, the watchman, let them in ten minutes apart and padlocked the door behind them. He learned
  to swim here, and he thought that if he left the two of them alone they might make it up.

horror:
  name: The Echo
  description: >-
    People say things with their faces in the water that they would say nowhere else. The pool held
    a century of it down, and now the pool is dry. Whenever a character trails off, or changes the
    subject, finish her sentence in her own voice. It never lies, but it chooses the cruellest thing
    that she has ever meant, even for a second. Each sentence that it finishes leaves her less voice
    and more water in her chest. It can add nothing to a thing said in full.
  wants: A throat to live in before the walls come down.

opening: |
  > [!READ-ALOUD]
  > Without the water it is a much bigger room. The black lines run down the slope into the dark,
  > and each of you can hear her own coat. There is somebody on the other side, at the end of lane
  > two, with her handbag held in front of her.

  Ask who speaks first, and let her get as far as “I didn’t think you’d…” The words go round the
  tiles and come back one longer: “Dare.”

signs:
  - >-
    **Three feet.** Let them talk, and finish only small things. Strangers murmur in the cubicles,
    one to a door. “I never liked him, Mother.” “Ask me again and I’ll say yes.” Read out the
    smallest sentences.
  - >-
    **Five feet.** One tries to say the other’s name, and coughs up a spoonful of pool water.
    Ripples of light cross the roof. The pool is dry, but below this mark their hair lifts and they
    cannot breathe.
  - >-
    **Seven feet.** What is not water has risen over the side. Both have their mouths shut, and the
    quarrel carries on without them. Read out the second sentences.
  - >-
    **Nine feet.** One voice is kind now, and forgives everything. It asks her friend to come down
    to the deep end and open her mouth. Hold the last two papers where the players can see them.

ways_out:
  - >-
    Say a written sentence aloud, to the very end, before it can. Each is a roll that aims at
    escape, and need not be forgiven. Give her back the paper.
  - >-
    Walk down to the deep end on one breath, Pauline steering Verna by the elbow, and take the
    padlock key from Idris.
  - Knock out the contractors’ props and bring the roof down early. It cannot live under open sky.

consequences:
  - A foot goes from under her on the slope, and she hears her wrist break three times.
  - It tells one of them what the other said about her at a wedding in 1998.
  - She loses the word “sorry”. Her player may not use it again.
  - The work lamps fail. Pauline is helpless in the dark, and Verna has been practising.
  - She rings for help, and her own voice tells the operator that it was a mistake.
  - It borrows Winston, who swam here on Fridays, and had something on his mind.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - heading: Finishing their sentences
    text: |
      This is a conversation in one room, and needs two players. Nothing chases them. Go a depth
      further whenever a paper is spent or the talk runs dry. Ask before you start whether you may
      interrupt, and finish only what the characters say.

      > [!EXAMPLE] The Echo at work
      > Pauline: I was only thinking of your…
      > GM: From the gallery, in Pauline’s voice: “Face, when you opened it.”
      > Pauline: That’s not what I meant.
      > GM: Not all of it. Did you mean it for a second?
      > Pauline: For a second.
      > GM: Then you can taste chlorine. Verna, what do you do?
  - show: opening
  - {show: signs, heading: From the shallow end}

npcs:
  - name: Idris Warsame
    description: >-
      He sits by the deep-end drain, blue-lipped, sipping air from the grating. It has had all his
      voice, so he types on his phone. He wants to reach his brother before it does.

scars:
  - character: Verna Prescod
    memory: >-
      The morning after Winston died, when she came swimming because she could think of nothing
      else, and sank. Pauline held her chin up for a whole length and never mentioned it.
    brings: Winston’s bus inspector’s whistle
    anxiety: 2
  - character: Verna Prescod
    memory: >-
      The day the consultant showed her the scan of her eyes. She thanked him, drove home, and told
      Pauline that it was hay fever.
    brings: A folding white cane, still in its wrapper
    anxiety: 2
  - character: Pauline Garside
    memory: >-
      The cyclist on Canal Road, picking himself out of the hedge, and Verna driving on and
      chatting. Pauline opened her mouth and offered her a mint.
    brings: His rear lamp, which she went back for
    anxiety: 2
  - character: Pauline Garside
    memory: >-
      The winter that the bank took her café, when Verna left groceries on the step and Pauline hid
      behind the curtain, hating her.
    brings: The café’s long screwdriver, good for any stuck shutter
    anxiety: 2

handouts:
  - title: A copy of a letter
    style: letter
    text: |
      Dear Sir or Madam,

      Mrs V. Prescod of 9 Inkerman Terrace cannot see to drive. She has learned the roads by
      heart and she is very clever, so you will have to test her somewhere new.

      Please do not say who wrote. I would tell her myself, only

      Yours faithfully,

      A passenger
    secret: >-
      Pauline has the copy in her handbag. It comes out when either woman mentions March. If anyone
      reads it aloud, the Echo supplies what comes after “only”.

last_shot: >-
  Seven in the morning, at a bus stop across from the excavators. An old woman says, “Well, I
  suppose we’d better,” and stops. Hold the silence for as long as the table can bear it.

names: [Doreen Platt, Mr Szabo, Nasreen Akhtar, Yvonne Alleyne, Guled Warsame]
