// What stops a roll until someone answers.
/* exported Question, labelOf, packOf, stemOf */

/** Play cannot go on without dice, a choice or a number. Replay it with one more answer. */
class Question extends Error {
  /** @param {Asking} asking */
  constructor(asking) {
    super(asking.text);
    this.asking = asking;
  }
}

/** A name in a sum, as it is printed. @param {string} name */
const labelOf = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");

/** @param {string} id */
const packOf = (id) => id.split("/")[0];

/** An id as a sum names it. @param {string} id */
const stemOf = (id) => id.slice(id.indexOf("/") + 1).replaceAll("-", "_");
