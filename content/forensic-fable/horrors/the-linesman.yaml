title: The Linesman
game: forensic-fable
warnings: [body horror, suffocation]
description: >-
  Nine feet of copper wire and bladderwrack, wound into the shape of a man in a Post Office cape.
  It has two china insulators where a face would be. Wherever somebody cannot bear to be cut off,
  it comes by night and keeps the line in repair. Its joints are beautiful.
skill: 7
stamina: 10
damage: d3
tell: >-
  The wires hum a ringing tone, and sag one span after another, coming nearer.
wants: >-
  No interruption to the service. It ignores anyone who leaves the wires alone.
trick: >-
  It splices you in. After a failed attack you can speak only other people’s conversations until a
  friend cuts you loose.
weakness: >-
  Earth it. A crowbar through the cape and into wet ground makes it kneel.
