conditions:
  incapacitated: Your Stamina is exactly 0. You are breathing, and that is all that you are doing.
  last-bullet:
    name: Down to one bullet
    text: You have a single shot until you can find more.

terms:
  advantage: >-
    Something in your favour on a test. One lets you roll three dice and keep the best two, and two
    let you pass. Nothing works the other way, but the referee may rule that a task allows none.
  specialism: >-
    One of three things that you know well: your job *now*, your job *then*, and your *pastime*.
