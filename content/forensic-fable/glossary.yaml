conditions:
  incapacitated: Your Stamina is exactly 0. You are breathing, and that is all that you are doing.
  last-bullet:
    name: Down to one bullet
    text: You have a single shot until you can find more.

terms:
  advantage: >-
    You get one from a specialism that applies, from something that you have found out, or from
    using something up. One lets you roll three dice and keep the best two. Two let you pass without
    rolling. Nothing works the other way, but the referee may rule that a task allows none.
  specialism: >-
    One of three things that you know well: your job *now*, your job *then*, and your *pastime*.
