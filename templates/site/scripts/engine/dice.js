// Where dice come from.
/* global Fraction, Question, say */
/* exported Dealer, Pool, Unrolled */

const MOST_DICE = 100;
const MOST_FACES = 200000;

/** Dice whose faces are kept. In a sum it is their total. */
class Pool {
  /** @param {Fraction[]} faces */
  constructor(faces) {
    this.faces = faces;
  }
}

/** Dice that are given as an input, such as 2d6+1. They are rolled where they are named. */
class Unrolled {
  /** @param {string} typed */
  constructor(typed) {
    this.text = typed.trim().replaceAll("−", "-").replace(/\s*([-+])\s*/g, "$1").toUpperCase().replace(/[DWK]/g, "d");
    const terms = this.text.split(/(?=[-+])/).map((term) => Unrolled.#term(term));
    const of = terms.filter((term) => term !== null);
    /** Null if it is not dice. @type {Sum | null} */
    this.sum = of.length === terms.length ? { type: "operation", operator: "+", of } : null;
  }

  toString() {
    return this.text;
  }

  /** @param {string} text @returns {Sum | null} */
  static #term(text) {
    const [, sign, number, count, size] = /^([-+]?)(?:(\d{1,6})|(\d{0,3})d(\d{1,6}|%|F))$/.exec(text) ?? [];
    if (number) return { type: "number", value: Number(sign + number) };
    const digits = size === "66" || size === "666" ? size.length : 1;
    const sides = digits > 1 ? 6 : size === "F" ? 3 : size === "%" || size === "00" ? 100 : Number(size);
    if (!sides || Number(count) > MOST_DICE) return null;
    /** @type {Dice} */
    const dice = { type: "dice", count: { type: "number", value: Number(count || 1) }, sides, fate: size === "F", digits, explodes_on: [], keep: null };
    return sign === "-" ? { type: "operation", operator: "-", of: [dice] } : dice;
  }
}

/** Deals the faces that it is given. Then it rolls, or if they are thrown `byHand`, asks for them. */
class Dealer {
  /** @param {number[]} given */
  constructor(given = [], byHand = false) {
    this.given = [...given];
    this.byHand = byHand;
    /** What the next dice are for. */ this.label = "";
    /** @type {number[]} */ this.dealt = [];
    /** Those that have not been told of yet. @type {Step[]} */ this.throws = [];
  }

  /** The values of the dice that count. @param {number} count @param {Die} die */
  throw(count, die) {
    if (count > MOST_DICE) throw new Error(say("script.refused.too_many_dice"));
    const dice = `${count === 1 ? "" : count}${say("rules.die_letter")}${die.fate ? "F" : String(die.sides).repeat(die.digits)}`;
    const [label, start] = [this.label, this.dealt.length];
    const [min, max] = die.fate ? [-1, 1] : [1, die.sides];
    const text = label ? say("script.labelled", { label, dice }) : dice;
    const asked = say(label ? "script.ask.dice_for" : "script.ask.dice", { label, dice });
    /** @param {number} left */
    const next = (left) => this.#face({ type: "dice", text: asked, dice, min, max, left, faces: this.dealt.slice(start) });
    const values = Array.from({ length: count }, (_, place) => this.#value(die, (count - place) * die.digits, next));
    const faces = this.dealt.slice(start);
    if (die.keep) {
      const { end, dropping, count: some } = die.keep;
      values.sort((a, b) => (end === "highest" ? b - a : a - b));
      values.length = Math.max(0, dropping ? count - some : Math.min(count, some));
    }
    const isEachAFace = faces.length === count;
    if (count) this.throws.push({ type: "dice", text, faces, kept: isEachAFace ? values : faces });
    return values.map(Fraction.of);
  }

  /** @param {Die} die @param {number} left @param {(left: number) => number} next */
  #value(die, left, next) {
    const whole = String(this.given[this.dealt.length] ?? "");
    if (die.digits > 1 && whole.length === die.digits) this.given.splice(this.dealt.length, 1, ...[...whole].map(Number));
    if (die.digits > 1) return Number(Array.from({ length: die.digits }, (_, place) => next(left - place)).join(""));
    let face = next(left);
    let total = face;
    while (die.explodes_on.includes(face)) total += face = next(left);
    return total;
  }

  /** @param {DiceQuestion} wanted */
  #face(wanted) {
    const { min, max } = wanted;
    if (this.dealt.length >= MOST_FACES) throw new Error(say("script.refused.too_many_dice"));
    if (this.byHand && this.dealt.length >= this.given.length) throw new Question(wanted);
    const face = this.given[this.dealt.length] ?? min + Math.floor(Math.random() * (max - min + 1));
    if (!Number.isInteger(face) || face < min || face > max) throw new Error(say("script.refused.no_face", { ...wanted, face }));
    this.dealt.push(face);
    return face;
  }

  /** Refuses faces that were given and not needed. */
  finish() {
    const count = this.given.length - this.dealt.length;
    if (count > 0) throw new Error(say("script.refused.faces_left", { count }));
  }
}
