title: The horror
description: Roll during the break after the first act, and bend the result toward their fears.
dice: 2d6
rows:
  2: People you have never met, who have brought tools and are in no hurry.
  3: {text: "A congregation, kind to one another, that needs you for the service.", warnings: [cults]}
  4: Something small enough to carry, which was in the house before you noticed it.
  5: A debt in the blood, which falls due once in each generation.
  6: Something older than the hill that it lies under, and with as little interest in reasons.
  7: {text: "A tenant without a body, trying yours for size.", warnings: [possession]}
  8: A place where the world has worn through, and the draught from the other side.
  9: The things for which you still shut the wardrobe door, at your age.
  10: Someone out of a rhyme or a bedtime story, behaving exactly as written.
  11: One of the dead, who has gone over what happened and cannot let it lie.
  12:
    text: It is two things at once.
    again: {times: 2, ignoring: 12}
