title: Bearing Two-Four-Zero
game: quietus
authors: [Dreadpress contributors]
warnings:
  [fire, death of a sibling, grief, heights, suffocation, violence, injury, betrayal, alcohol]
pitch: >-
  A year after his twin died on the fire line, a man takes the night watch in a tower that overlooks
  the place. All he has to do is stay awake and say what he sees.

characters:
  - name: Duarte Seixas
    description: >-
      Simão was the brave one, and Duarte kept the engine running. He teaches people to drive, in
      Castelo Branco. He has grown a beard so that their mother can look at him. At night he wears
      Simão’s station jacket, which came back from the locker unwashed.
    fear: Everyone who loves him has done the sum, and would have kept the other one.

location: >-
  The lookout on Cabeço do Corvo, in central Portugal: a glass cabin up sixty-four steps, with a
  radio, a sighting ring and a rainwater tank. Pines stand on every side, except at 240 degrees,
  where last year’s burn runs down to the Vale Escuro. The car is three kilometres away, behind a
  locked barrier.

yesterday: >-
  The inquiry published its report, and blamed nobody. At the memorial Duarte told Simão’s crew, for
  something to say, that he had been going through the jacket’s pockets. It was not even true.

questions:
  - How did people who knew you well tell the two of you apart?
  - When did you last pass yourself off as him, and how far did it go?
  - Simão paid off your mother’s roof, on a seasonal wage. What did he tell you about the money?
  - His crew carried the coffin. What has each of the three done for you since?
  - What have you told people about why you took this job?

absent: >-
  Odete, in the next tower, who crosses his bearings with her own and reads him crossword clues
  until dawn. She was stood down at dusk, by a telephone call that she thought came from district
  control.

horror:
  name: Crew Four
  description: |
    They are paid by the fire. For five summers they lit their own: small ones, well placed, and put
    out beautifully. It was Simão’s idea, and he kept the accounts. Last August the wind turned
    while he was still down in the valley with the matches. They could have radioed where he was,
    and been asked how they knew.

    They think that Duarte has found the notebook. They have been drinking since the memorial, and
    have come in full kit with their visors down, so as not to be people he knows. None of them
    could lay a hand on that face. They are going to let the hill do it, and they are very good at
    their job.

    Keep them far off and small: three lamps, walking in line. Despair is the smoke, and how few of
    the 360 degrees are still dark.
  wants: One more accident, and then never to think about it again.

opening: |
  > [!READ-ALOUD]
  > One point of orange, at 240 degrees, where he died and there is nothing left to burn. Through
  > the binoculars it is only a candle. Three lamps stand round it for a minute, and then walk off
  > to the right. Soon there is a point at 265, and this one is in the trees. Then 275. Then 285, as
  > evenly spaced as buttons.

  Draw a circle, with a dot for the tower. Ink in its rim as the night goes on.

signs:
  - >-
    **West.** He calls it in, and Celeste answers on the tower’s own channel. “We’re close, Duarte.
    Stay up there, whatever you see.” Let him be glad. If he tries the pockets, give him <see
    accounts as the page in the lining>.
  - >-
    **North.** The fire reaches the barrier, and his car’s horn sounds for a while. The brigade’s
    pickup has been parked beyond it since before the first flame.
  - >-
    **East.** Someone leaves a thumb on the transmit key. He hears Nélson being sick, and Rui
    saying, “It’s not him. It only looks like him.”
  - >-
    **South.** A chainsaw starts underneath him, and the bottom flight of the wooden steps goes.
    Celeste asks him to throw down the notebook. It will make no difference.
  - >-
    **The wind turns,** as it did last year. The ring closes with the crew inside it, and he is the
    only one high enough to see a way through.

ways_out:
  - Flash the cabin’s lamp at Odete’s tower, on the chance that she never went home.
  - Open the tank, soak the blanket, and go down the outside of the frame.
  - Shave. Walk out of the smoke in Simão’s jacket, and give an order in Simão’s voice.
  - Talk to Nélson on the open channel, with the others listening, until he puts down his torch.
  - Reach the pickup, whose radio can raise the district. Read out the notebook, first name and all.
  - Make for 240 degrees. Last year’s burn is the one place with nothing left to catch.

consequences:
  - The handrail takes the skin off his palm.
  - Smoke roughens his voice, and it no longer sounds like Simão’s.
  - The cabin’s windows go, one side after another.
  - Rui finds that he can hit that face after all, so long as he keeps on doing it.
  - Celeste plays him the last transmission. It lasts four minutes, and the report gives one line.
  - A spark carries over the ridge, towards the village where his mother is asleep.

sections:
  - show: characters
  - show: location
  - show: yesterday
  - show: questions
  - show: absent
  - show: horror
  - {show: npcs, heading: Voices on the radio}
  - show: opening
  - {show: signs, heading: Round the compass}
  - {show: maps, heading: The hill}
  - show: locations

locations:
  - name: The tower
    description: >-
      Steel legs and wooden treads. Binoculars, a blanket, a razor, and half a tank of rain.
  - name: The barrier
    description: >-
      Half an hour down the track, at a run. The pickup has its keys in, and four hundred litres on
      the back.
  - name: The firebreak
    description: The obvious way off, and so the one where Rui is waiting.
  - name: The Vale Escuro
    description: >-
      Black poles and knee-deep ash. Duarte has never dared to go. There is an iron cross, and
      somebody has been leaving beer at it.

maps:
  - name: Cabeço do Corvo
    image: images/cabeco-do-corvo.svg
    alt: >-
      A hill in contours, inside a compass ring with north at the top. A track runs north from the
      summit, a firebreak runs east, and a burnt valley lies to the south-west.
    pins:
      The tower: [50, 50]
      The barrier: [54, 17]
      The firebreak: [68, 53]
      The Vale Escuro: [35, 66]

npcs:
  - name: Celeste Fortes
    description: >-
      The crew’s chief, born in Mindelo. She stays calm by giving everything its technical name.
    secret: She had the radio in her hand for all four minutes.
  - name: Rui Tavares
    description: He has three children and the chainsaw, and brings up the children a good deal.
  - name: Nélson Brito
    description: >-
      The probationer, who worshipped Simão. He was told that they were only going to frighten him.
  - name: Odete Barata
    description: >-
      Twenty summers in the towers have taught her what a set fire looks like. She has been waiting
      a year for somebody to ask.

scars:
  - character: Duarte Seixas
    memory: >-
      They took the brigade’s entrance test together. Duarte froze in the smoke room, and Simão
      carried him out, saying, “Never mind. I’ll do it for both of us.”
    brings: The smoke hood that Simão gave him that Christmas, half as a joke
    anxiety: 2
  - character: Duarte Seixas
    memory: >-
      He read the report to their mother over the telephone, and halfway through she said, “Thank
      you, Simão.” He carried on reading.
    brings: Simão’s voice, which he can do perfectly, and Simão’s whistle
    anxiety: 2
  - character: Duarte Seixas
    memory: >-
      The night he gave Simão a lift to a forest gate, and waited, and smelled petrol on him
      afterwards, and turned on the radio.
    brings: A key to every barrier in the district, left in the door pocket
    anxiety: 2

handouts:
  - title: From the report of the inquiry
    style: report
    audience: players
    text: |
      **14.2** The fire was first seen at 17.52. Crew Four arrived at 17.56, and is commended for
      its speed.

      **14.3** It is not known why Firefighter Seixas was so far ahead of his colleagues.

      **14.4** His last transmission, at 18.09, was <redact “Celeste, just tell them where I am.”>

      **14.5** His shelter was found unopened. In his hand was <redact a box of kitchen matches>.
    secret: Odete heard the first of the missing lines, and Nélson saw the second.
  - id: accounts
    title: A page from the jacket’s lining
    style: note
    text: |
      2 July, Pedra Alta. 9 hrs. C, R, me.

      20 July, behind the sawmill. 14 hrs!! Mãe’s roof.

      3 Aug, the old mill. D. drove (doesn’t know) (knows).

      16 Aug, Vale Escuro. Bring the kid. Last one, then I tell D. He’d never have done it. He was
      always the one with the nerve to say no.
    secret: The writing is Simão’s.

last_shot: >-
  The square at home, where the council has put up a bronze of Simão. They worked from a photograph
  of the wrong twin. Ask the player what it says underneath.

names: [Abílio Nunes, Graça Farinha, Iryna Melnyk]
