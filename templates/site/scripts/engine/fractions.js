// Exact numbers, since the rules have no floats.
/* global say */
/* exported Fraction */

class Fraction {
  /** @param {bigint} top @param {bigint} bottom */
  constructor(top, bottom = 1n) {
    if (bottom === 0n) throw new Error(say("script.refused.by_zero"));
    let [a, b] = [top, bottom];
    while (b) [a, b] = [b, a % b];
    const common = bottom / a < 0n ? -a : a;
    this.top = top / common;
    this.bottom = bottom / common;
  }

  /** @param {Written | Fraction} value a whole number, a flag, or text such as "1/2" or "1.5" */
  static of(value) {
    if (value instanceof Fraction) return value;
    if (typeof value === "boolean" || Number.isInteger(value)) return new Fraction(BigInt(value));
    const [, top, bottom, decimals = ""] = String(value).replace("−", "-").match(/^\s*([-+]?\d{1,30})(?:\/(\d{1,30})|[.,](\d{1,6}))?\s*$/) ?? [];
    if (!top) throw new Error(say("script.refused.not_a_number", { value }));
    return new Fraction(BigInt(top + decimals), BigInt(bottom ?? 10 ** decimals.length));
  }

  /** @param {Fraction} other */
  plus(other) {
    return new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  /** @param {Fraction} other */
  times(other) {
    return new Fraction(this.top * other.top, this.bottom * other.bottom);
  }

  /** @param {Fraction} other */
  over(other) {
    return new Fraction(this.top * other.bottom, this.bottom * other.top);
  }

  negated() {
    return new Fraction(-this.top, this.bottom);
  }

  /** Below zero if this is the smaller, and above it if the greater. @param {Fraction} other */
  compare(other) {
    return Number(this.top * other.bottom - other.top * this.bottom);
  }

  floor() {
    return Number(this.top / this.bottom - (this.top % this.bottom < 0n ? 1n : 0n));
  }

  toString() {
    return this.bottom === 1n ? `${this.top}` : `${this.top}/${this.bottom}`;
  }
}
