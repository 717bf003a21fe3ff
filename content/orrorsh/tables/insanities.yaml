title: Insanities
description: >-
  Convictions that let a hunter carry what they know. None is a real illness, and none makes anyone
  dangerous. Take one for every three <see quirks as quirks> while <see insane>. It is yours to
  play, change or turn down, and in Orrorsh it may even be true.
audience: players
warnings: [mental illness]
dice: d12
rows:
  1:
    name: The Late Self
    text: >-
      You died on the last hunt, and everyone is being very tactful. You wear a small black band,
      settle your debts, and find it a relief to have the worst over. “Let me go first. It can
      hardly matter now.”
  2:
    name: The Understudy
    text: >-
      The real you has been delayed, and you are standing in. You keep careful notes for their
      return, and ask friends how the part is usually played. “Would I have laughed at that?”
  3:
    name: The Night Shift
    text: >-
      Morning comes only because somebody sits up for it, and lately that is you. You will share the
      duty with a friend who takes it seriously. At breakfast you are modest. “Not one of my best.
      Rather grey.”
  4:
    name: The Lodger
    text: >-
      Your fear has moved out of you and taken the next room. It is called Mr Abbot. You book him a
      seat on trains, and pass on his views. “I am quite willing, but Mr Abbot dislikes the crypt.”
  5:
    name: The One House
    text: >-
      All buildings are wings of a single house, and somewhere in it is the kitchen where you were
      happy. You try unlikely doors, and are drawing a plan. “We are close. I know this wallpaper.”
  6:
    name: The Serial
    text: >-
      Your life is coming out in monthly parts, and the readers will not let a favourite die. You
      take pains to make your companions likeable. “Tell us about your mother, quickly, before we go
      in.”
  7:
    name: The Treaty
    text: >-
      You have come to terms with the dark. It will spare your friends while you observe the
      clauses: no whistling, no pears, no second-class travel. Choose three. When harm comes, you
      write a stiff letter.
  8:
    name: The Correspondence
    text: >-
      Someone whom you lost has only gone abroad, and writes to you through misprints in the
      newspaper. You reply in the personal column. The advice is often sound. “She says to take a
      scarf.”
  9:
    name: The High Water
    text: >-
      The world was flooded some time ago, and nobody else has noticed. You move slowly, admire the
      light, and find that screams hardly carry. “Look up. That is the keel of something.”
  10:
    name: The Safe Deposit
    text: >-
      You keep your soul in a tea caddy, where nothing would think to look. Each morning you choose
      a companion to carry it, which is how you tell people that you love them.
  11:
    name: The Second Time
    text: >-
      You are very old and safe in bed, and are only remembering all this. The details escape you
      until just after they happen. You look at your friends with great fondness. “How young we
      were tonight.”
  12:
    name: The Witnesses
    text: >-
      Furniture sees everything, and suffers from being unable to say. You sit with the chairs after
      a tragedy, and have bought several to get them out of bad homes. “This table has been very
      brave.”
