// What stops a roll until someone answers.
/* exported Question */

/** Play cannot go on without dice, a choice or a number. Replay it with one more answer. */
class Question extends Error {
  /** @param {Asking} asking */
  constructor(asking) {
    super(asking.text);
    this.asking = asking;
  }
}
