title: The Ninety and Nine
game: quietus
authors: [Dreadpress contributors]
warnings:
  [religion, cults, abuse, estrangement, suicide, drowning, drugs, captivity, death of a parent,
   grief]
pitch: >-
  The drought has given back a village. Two people whose church has not spoken to them for sixteen
  years walk out across the mud, to hold the only funeral they will be allowed.

characters:
  - name: Lemuel Baptiste
    description: >-
      A piano tuner, whose parents came from St Vincent. He was the best preacher the Meeting ever
      had, until he stopped in the middle of a sentence and found that nobody was listening at the
      other end. His wife stayed in.
    fear: He would say that he believed again, just to have company at supper.
  - name: Keziah Holroyd
    description: >-
      She took Lemuel a pie after he was put out, and would not repent of it. Her faith outlasted
      her membership by a year. She cooks for a school, and on Sundays for him.
    fear: That her mother found it easy.

location: >-
  Aldersike, a Pennine village drowned for a reservoir in 1966. The Meeting began here, and Keziah’s
  mother was born here. There are gateposts, a packhorse bridge and one roofless chapel. The shore
  is half a mile off, over a crust that will bear you only where the old road runs beneath it. The
  light is going.

yesterday: >-
  A stonemason’s invoice came to the wrong Holroyd. That is how Keziah learned that her mother has a
  headstone.

questions:
  - Keziah, what have you brought to leave on your mother’s doorstep?
  - Lemuel, what was the sentence that you never finished?
  - Which hymn do you both still know, and who takes the low part?
  - What was good about belonging? Name something that you have never found since.
  - Each of you, name somebody in the Meeting who was kind to you when you were young.

absent: >-
  The water company’s ranger, who is supposed to turn walkers back at the dam. The barrier was up,
  and somebody had put a hymn book on the stile to keep the warning notice face down.

horror:
  name: The Meeting
  description: |
    Nobody is dead yet. There are thirty-one of them left, the youngest nearly seventy, and they
    have voted not to dwindle. They have paid for their stones. Tonight the company opens the upper
    reservoir to refill this one, and they mean to be in their pews.

    But the shepherd does not go home with ninety-nine. Two names on the roll were struck out, and
    they have come to see that this was a sin. Keziah’s mother posted the invoice herself.

    They are ordinary old people in their good coats, and they have never been so happy. Never let
    them threaten. They take an elbow, find the page, and stand in the doorway, six deep. Any one of
    them could be knocked down, and would break a hip. Despair is comfort: the tea, the warmth on
    either side, and being called by a childhood name. Do not play them as right. Each has a doubt,
    and thinks that it is the only one.
  wants: Both of them in their old seats when the water comes back.

opening: |
  > [!READ-ALOUD]
  > You find the doorstep by counting gateposts. Everything else in Aldersike is grey, but the step
  > has been scrubbed, in overlapping circles, and it is still wet. Keziah, you know those circles.
  > Behind you somebody sets down a bucket. “You’ve gone grey, love,” says your mother. “Come on.
  > We’ve kept your place.”

  Give the reunion all the time that it needs. Call for no roll until someone tries to leave.

signs:
  - >-
    **The welcome.** Everyone whom the players named is there. Ruth straightens Lemuel’s collar.
    They are handed <see order-of-service as the order of service>.
  - >-
    **The tea.** Sixteen years of news, and very sweet tea from one urn. Outside, two brothers are
    pulling up the poles that mark the road.
  - >-
    **The notices.** Mr Sugden reads the minute that put them out, and tears it across. “We were
    wrong to shut the door. You shall never be outside it again.”
  - >-
    **The hymn.** It is the one that the players chose. Under the second verse a siren sounds at the
    dam, and nobody looks up.
  - >-
    **The roll.** Each answers, and ties their scarf to the pew and to a neighbour’s wrist. The
    aisle has begun to shine.
  - >-
    **The address.** The pulpit is left for Lemuel. They will hear him out, whatever he says, with
    the water at their knees.
  - >-
    **The close.** Some have fallen asleep. Kind hands settle on the two heads, and wait for it to
    be deep enough.

ways_out:
  - Find the old road under the water, from the way Keziah’s mother used to tell her walk to school.
  - Get Farida out of the vestry while every head is bowed. Her radio can have the valves shut.
  - Refuse to be forgiven. Tell someone they love, to her face, that there was nothing to forgive.
  - >-
    Find one person’s doubt, and get them to say it aloud. Whoever is tied to them must stand up
    too.
  - >-
    Finish the sentence, from the pulpit. Each Hope won by talking brings a pew out with them. Five
    will not bring everyone.

consequences:
  - Pushing through, one of them feels an old arm snap. Its owner says that it was her own fault.
  - The tea takes hold. Sitting down for a moment seems reasonable.
  - Mr Sugden offers to make do with one of them, and tells each of them so in private.

sections:
  - heading: Before you choose this one
    text: >-
      It is about people who have agreed to die, and about getting them to stop. Say that plainly to
      anyone who asks what the warning means, even at the cost of the surprise. No player character
      is ever made to want it.
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - {show: npcs, heading: In the pews}
  - show: opening
  - {show: signs, heading: The service}

npcs:
  - name: Edith Holroyd
    description: Keziah’s mother, who stood behind the curtain every time that she called.
    secret: She has left a week’s food down for the cat, and the back window open.
  - name: Ruth Baptiste
    description: Lemuel’s wife. She has brought his other glasses.
    secret: >-
      She stopped believing before he did, and voted for this because it meant that he would be sent
      for.
  - name: Enoch Sugden
    description: >-
      The presiding brother, once a valve keeper for the water company. He knows the timetable.
    secret: He has been given until Christmas, and told nobody before the vote.
  - name: Farida Malik
    description: >-
      The ranger, brisk and new to the district. She accepted a cup of tea, and is asleep in the
      vestry.
  - name: Amos Thackray
    description: Put out long ago, and not sent for. He has a boat, and wants his apology first.

scars:
  - character: Lemuel Baptiste
    memory: >-
      The last month at home, when Ruth was permitted to cook for him but not to eat with him.
      Through the wall he heard her lay down her fork whenever he laid down his.
    brings: The tuning fork that she slipped into his suitcase, good for pitching a hymn wrong
    anxiety: 2
  - character: Lemuel Baptiste
    memory: >-
      The evening he himself read out the minute against Amos Thackray, for marrying outside, and
      was proud of how well he read it.
    brings: Amos, who still takes his calls and lives by the dam
    anxiety: 2
  - character: Keziah Holroyd
    memory: >-
      The birthday when she posted a letter through her mother’s door, and watched it slide slowly
      back out.
    brings: The letter, still sealed
    anxiety: 2
  - character: Keziah Holroyd
    memory: >-
      The night before her operation, when she tried to pray and could not. The nurse asked for her
      next of kin, and then asked again.
    brings: The pen torch that the nurse left with her
    anxiety: 2

handouts:
  - id: order-of-service
    title: Aldersike Meeting
    style: leaflet
    text: |
      **A Service of Ingathering**

      Welcome, and Tea

      Notices

      Hymn, *chosen by our returning friends*

      The Calling of the Roll (33)

      Address, *Bro. L. Baptiste*

      **The congregation will remain seated.**

      There will be no collection. Lifts home have not been arranged.
    secret: Give one to each player, with a smile.

last_shot: >-
  November, and the reservoir is full. At six on a Sunday evening, rings spread on the still water,
  in rows, as if a great many people had stood up.

names: [Tabitha Sugden, Eunice Ollivierre, Silas Greenwood, Dorcas Whiteley, Lois Hirst, Jabez Firth, Mercy Cato, Asa Barraclough, Hephzibah Lumb, Caleb Sobers]
