title: Temporary madness
description: It passes. The player decides how it shows, and the GM keeps the clock.
dice: d6
course: temporary
audience: players
warnings: [mental illness]
rows:
  1:
    name: Pass Out
    text: Your mind puts out the lamp and leaves. On each of your turns, try <see wake>.
    lasts: until a Brawn roll wakes you, an hour at most
    do: gain unconscious
  2:
    name: Stricken
    text: Your eyes are open and unhurt, and they decline to show you any more.
    lasts: <d2> rounds
    do: gain blind
    warnings: [blindness]
  3:
    name: Paranoia
    text: >-
      It all fits together now: the glances, the whispering, the way they let you go first. You
      rely on nobody.
    lasts: <d6> hours
    warnings: [paranoia]
  4:
    name: Manic
    text: >-
      One small task will keep it away, if it is done properly: the prayer, the coins, the knife on
      the stone. You do it, and do it again. Your Will returns when this ends.
    lasts: <d6> hours
    do: will -= 2
    warnings: [compulsion]
  5:
    name: Turn Tail
    text: Your legs have settled the matter. You run from it, past anyone who needs you.
    lasts: <d6> rounds
    warnings: [panic]
  6:
    name: Deranged
    text: It comes out of you as noise, and you could not say whether it is laughter or weeping.
    lasts: one minute
    do: gain stupefied
