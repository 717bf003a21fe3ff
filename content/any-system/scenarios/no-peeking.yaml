title: No Peeking
system: Any system
authors: [Dreadpress contributors]
warnings: [stalking, body horror, gore, claustrophobia, suffocation, death]
players: 2-5
audience: players
pitch: >-
  You are the whole crew of a radio telescope on the far side of the Moon. Say what your job is, and
  who is waiting for you at home. It is four in the morning, and someone outside has started counting.
theme: {look: zine}
cover:
  image: images/far-side.svg
  alt: A small dome, a dish and a tall mast on the Moon, under stars

sections:
  - heading: One, two
    text: |
      > [!READ-ALOUD]
      > It comes through the floor, in the voice of a girl of six. “One. Two.” On the outside camera,
      > something as tall as the radio mast is leaning against it, with its hands over its face.

      Last week one of the crew (ask who) played a video of a niece’s game of hide-and-seek.
      Something under the dust overheard. It has never had anyone to play with. It cannot be hurt,
      it keeps every rule, and it has no idea that people mind being taken apart. For a test, use
      your game’s, or 4 or more on a d6.

      | Place | Has |
      |---|---|
      | Galley | The crew, the video, and a crawlway for one |
      | Greenhouse | Fog, in which one failed test is forgiven |
      | Garage | Suits for all but one, and a rover that can be sent off empty, once, as a decoy |
      | Dish, outside | A clear run at the mast: a dash takes one test |
      | Lander, outside | Seats for all. Fuelling takes three steps of the count, shared among any who help. |

      **The video** gives the rules. The mast is Home: after a hundred, touch it unseen and you are
      safe. If the last one hiding gets there, everyone is freed. Leaving the garden is cheating, and
      the garden is these five places.

      **“New rule!”** the niece keeps shouting, and so may they, until a hundred. It accepts any
      three that leave it a way to win, and answers each with one of its own:

      1. “No lights.” Every job needs a test.
      2. “No sharing.” One hider to a place.
      3. “No doors.” At a hundred, the air goes.
  - show: clocks
    heading: Up to a hundred
  - heading: Coming, ready or not
    text: |
      Each round, everyone stays put or changes place. Then it searches wherever there is most
      noise, or else most people, and all there test to stay hidden. A dash for Home takes a suit
      and two tests, or one if a friend makes a noise on purpose, and is searched for. Whoever fails is *out*: laid
      by the mast in tidy pieces, awake, and still able to call out where it is looking.

      - **The last one hiding gets Home.** “Not *fair*.” It puts everyone back, nearly right. Then
        it runs off to hide, and they had better look. The relief ship is due in ninety days.
      - **They launch.** It takes one cheat out through the hull (ask who) and the rest get away. If
        a new rule has let them leave, all get away, and Earth is now part of the garden.
      - **The last one is found.** Anyone safe may leave. It turns to face the way that the video
        came from, and covers its eyes. It will need a much bigger number.

clocks:
  - name: The count
    description: Tick a step every five real minutes, and whenever anyone looks at it again. “No peeking!”
    steps:
      - "**Twenty.** Earth comes on the relay: “Who is that child?” The link dies."
      - "**Forty.** It hops from foot to foot. The greenhouse cracks. Unless someone spends a step patching it, the fog is lost."
      - "**Sixty.** It has been practising. It goes on in the voice of someone who is waiting at home."
      - "**Eighty.** It grows more hands, small enough for cupboards. They queue at the airlock."
      - "**Ninety-nine.** “Ninety-nine and a half.” Each player writes down where they are."
      - "**A hundred.** The camera shows the mast, and nothing leaning on it."
