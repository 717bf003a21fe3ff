title: The Ninety and Nine
game: quietus
authors: [Dreadpress contributors]
warnings: [religion, abandonment, drowning, corpses, death of a parent, grief]
pitch: >-
  The drought has given back a village. Two people whose church has not spoken to them for
  sixteen years walk out across the mud, to hold the only funeral they will be allowed.

characters:
  - name: Lemuel Baptiste
    description: >-
      Sixty-three, a piano tuner, whose parents came from St Vincent. He was the best preacher
      the Meeting ever had, until he stopped in the middle of a sentence and found that nobody
      was listening at the other end. His wife stayed in.
    fear: That he would say he believed again, just to have company at supper.
  - name: Keziah Holroyd
    description: >-
      Forty-six, a school cook. She took Lemuel a pie after he was put out, and would not
      repent of it. Her faith outlasted her membership by a year. They still eat together on
      Sundays.
    fear: That her mother found it easy.

location: >-
  Aldersike, a Pennine village drowned for a reservoir in 1966. The Meeting began here, and
  Keziah’s mother was born here. There are gateposts, a packhorse bridge and one roofless
  chapel. The shore is half a mile off, over a crust that will bear you only where the old road
  runs beneath it. The light is going.

yesterday: >-
  Keziah learned from a stonemason’s invoice, sent to the wrong Holroyd, that her mother was
  buried in June.

questions:
  - Keziah, what have you brought to leave on your mother’s doorstep?
  - Lemuel, what was the sentence that you never finished?
  - Which hymn do you both still know, and who takes the low part?
  - What was good about belonging? Name something that you have never found since.

absent: >-
  Farida Malik, the water company’s ranger, gave them twenty minutes and went to move some
  sightseers out of the chapel. Her boots stand side by side in its porch.

horror:
  name: The Meeting
  description: |
    Everyone who ever died in fellowship has come back down to Aldersike, and taken a pew.
    There are nearly a hundred, in their good coats, grey with silt. Keziah’s mother is the
    cleanest. Their service cannot close until the whole roll has been answered, and under the
    water they have had time to think. They were too hard. They are sorry, and they forgive
    everything.

    Never let them threaten. They take an elbow, find the page, and move up to make room. Show
    Despair as comfort: a bad knee stops aching, and breathing seems less urgent. Rain is
    already falling on the moor.
  wants: Both of them in their old seats when the water comes back.

opening: >-
  Keziah kneels at the doorstep. The mud on it has been scrubbed off, in the overlapping circles
  that her mother used. Down the street, a great many people stand up at once.

signs:
  - >-
    **The gathering.** Footprints lead to the chapel from every part of the reservoir bed. None
    begins at the shore.
  - >-
    **The hymn.** It is the one that the players named, sung very slowly. The singers leave out
    two parts, and never stop for breath.
  - >-
    **The notices.** An elder reads the minute that put them out, tears it across, and says,
    “We were wrong to shut the door. You shall never be outside it again.”
  - >-
    **The greeting.** Keziah’s mother comes up the street with her arms out. “I stood behind the
    curtain every time you came. Let me look at you. You’ve gone grey, love.”
  - >-
    **The address.** The pulpit is left empty for Lemuel. In the front pew sits his wife, Ruth,
    whom he had thought alive. Nobody wrote to him either.
  - >-
    **The baptism.** The beck comes over the bridge. Kind hands settle on their heads and
    shoulders, and wait for it to be deep enough.

ways_out:
  - Find the old road under the mud, from the way Keziah’s mother used to tell her walk to school.
  - Get Farida out of the back pew while every head is bowed. She knows where the marker poles run.
  - Take the roll from the vestry, and strike out their names in their own handwriting.
  - Refuse to be forgiven. Tell someone they love, to her face, that there was nothing to forgive.
  - >-
    Climb into the pulpit and give the dismissal. Lemuel need not believe it, but they will all
    go, and there will be no second goodbye.

consequences:
  - The crust breaks, and one of them is in to the thigh. Several people hurry over to help.
  - One of them says “Amen” from habit, and afterwards cannot speak above a chapel whisper.
  - A cough brings up cold water and a thread of weed.
  - The bridge goes, and the only road left runs through the burial ground.
  - The Meeting offers to make do with one of them, and tells each of them so in private.

scars:
  - character: Lemuel Baptiste
    memory: >-
      The last month at home, when Ruth was permitted to cook for him but not to eat with him.
      Through the wall he heard her lay down her fork whenever he laid down his.
    brings: The tuning fork that she slipped into his suitcase, good for pitching a hymn wrong
    anxiety: 2
  - character: Lemuel Baptiste
    memory: >-
      The evening he himself read out the minute against Amos Thackray, for marrying outside,
      and was proud of how well he read it.
    brings: Amos, who still takes his calls and lives ten minutes from the dam
    anxiety: 2
  - character: Keziah Holroyd
    memory: >-
      The birthday when she posted a letter through her mother’s door, and watched it slide
      slowly back out.
    brings: The letter, still sealed
    anxiety: 2
  - character: Keziah Holroyd
    memory: >-
      The night before her operation, when she tried to pray and could not. The nurse asked for
      her next of kin, and then asked again.
    brings: The pen torch that the nurse left with her
    anxiety: 2

npcs:
  - name: Farida Malik
    description: >-
      Twenty-nine, brisk, and new to the district. She wants everybody off the mud before the
      rain. She sat down only because an old woman patted the seat.
    secret: Nobody else has been kind to her since she moved here, and she will look back.
  - name: Amos Thackray
    description: A retired roofer with a van and ladders. He will come, but he wants his apology first.

last_shot: >-
  November, and the reservoir is full. At six on a Sunday evening, rings spread on the still
  water, in rows, as if a great many people had stood up.

names: [Tabitha Sugden, Enoch Barraclough, Eunice Ollivierre, Silas Greenwood, Dorcas Whiteley, Marek Sobol, Lois Hirst]
