// Works out the tree of a sum. It knows the language, and nothing of any game.
/* global Fraction, Pool, Question, Unrolled, labelOf, library, say */
/* exported Evaluator, within */

/** @param {Band} band @param {number} value */
function within(band, value) {
  return (band.min === null || band.min <= value) && (band.max === null || value <= band.max);
}

const ZERO = Fraction.of(0);
/** @param {Amount} value */
const truth = (value) => Fraction.of(value).top !== 0n;
/** @param {Amount[]} values */
const total = (values) => values.map(Fraction.of).reduce((a, b) => a.plus(b), ZERO);
/** @param {Amount[]} values @param {number} sign */
const extreme = (values, sign) => values.map(Fraction.of).sort((a, b) => sign * b.compare(a))[0] ?? ZERO;

/** @type {Record<string, (...values: Fraction[]) => Amount>} */
const OPERATORS = {
  "+": (...sides) => total(sides),
  "-": (a, b) => (b ? a.plus(b.negated()) : a.negated()),
  "*": (a, b) => a.times(b),
  "/": (a, b) => a.over(b),
  "%": (a, b) => a.plus(b.times(Fraction.of(a.over(b).floor())).negated()),
  "==": (a, b) => a.compare(b) === 0,
  "!=": (a, b) => a.compare(b) !== 0,
  "<": (a, b) => a.compare(b) < 0,
  "<=": (a, b) => a.compare(b) <= 0,
  ">": (a, b) => a.compare(b) > 0,
  ">=": (a, b) => a.compare(b) >= 0,
  not: (a) => !truth(a),
  and: (a, b) => truth(a) && truth(b),
  or: (a, b) => truth(a) || truth(b),
  min: (...values) => extreme(values, -1),
  max: (...values) => extreme(values, 1),
  abs: (a) => (a.top < 0n ? a.negated() : a),
  floor: (a) => Fraction.of(a.floor()),
  ceil: (a) => Fraction.of(-a.negated().floor()),
  round: (a) => Fraction.of(a.plus(Fraction.of("1/2")).floor()),
};

/** @type {Record<string, (values: Amount[]) => Amount>} */
const GATHERERS = {
  highest: (values) => extreme(values, 1),
  max: (values) => extreme(values, 1),
  lowest: (values) => extreme(values, -1),
  min: (values) => extreme(values, -1),
  count: (values) => Fraction.of(values.filter((value) => value !== false).length),
  sum: total,
  any: (values) => values.some(truth),
  all: (values) => values.every(truth),
};

/** Works on single values, or on each entry of lists. @param {(...values: Amount[]) => Amount} work @param {Value[]} values */
function eachOf(work, values) {
  const lists = values.filter((value) => Array.isArray(value));
  /** @param {number} place */
  const at = (place) => work(...values.map((value) => (Array.isArray(value) ? value[place] : value)));
  if (lists.some((list) => list.length !== lists[0].length)) throw new Error(say("script.refused.uneven_lists"));
  return lists.length ? lists[0].map((_, place) => at(place)) : at(0);
}

/** @param {Sum} sum */
const gathers = (sum) => sum.type === "function" && sum.function in GATHERERS && sum.of.length === 1;

class Evaluator {
  /** @param {Sheet} sheet @param {Dealer} dealer @param {Names} names */
  constructor(sheet, dealer, names, seat = 0) {
    this.sheet = sheet;
    this.dealer = dealer;
    this.names = names;
    this.seat = seat;
  }

  /** @param {Sum} sum */
  amount(sum) {
    const value = this.value(sum);
    if (Array.isArray(value)) throw new Error(say("script.refused.a_list"));
    return Fraction.of(value);
  }

  /** No condition always holds. @param {Sum | null} sum */
  holds(sum) {
    return sum === null || truth(this.amount(sum));
  }

  /** @param {Dice} dice */
  pool(dice) {
    const count = Math.max(0, this.amount(dice.count).floor());
    const sides = typeof dice.sides === "number" ? dice.sides : this.amount(dice.sides).floor();
    return new Pool(this.dealer.throw(sides > 0 ? count : 0, { ...dice, sides }));
  }

  /** With `byFace`, a pool is the list of its dice. @param {Sum} sum @returns {Value} */
  value(sum, byFace = false) {
    switch (sum.type) {
      case "number":
        return typeof sum.value === "boolean" ? sum.value : Fraction.of(sum.value);
      case "track":
        return this.sheet.value(sum.track, sum.seat, this.seat);
      case "name":
      case "dice": {
        const value = sum.type === "dice" ? this.pool(sum) : this.#named(sum.name);
        if (value instanceof Unrolled) return value.sum ? this.value(value.sum) : ZERO;
        return value instanceof Pool ? (byFace ? value.faces : total(value.faces)) : value;
      }
      case "operation":
        return this.#operate(sum.operator, sum.of, byFace);
      case "function":
        if (gathers(sum)) return GATHERERS[sum.function](this.#entries(sum.of[0]));
        return this.#apply(sum.function, sum.of.map((part) => this.value(part, byFace)));
      case "chart":
        return eachOf((number) => this.#lookUp(sum.chart, number), [this.value(sum.of[0], byFace)]);
      case "formula": {
        const formula = library.get(library.formulas, sum.formula);
        return this.#with(new Map(formula.takes.map((name, n) => [name, this.value(sum.of[n], byFace)]))).value(formula.value);
      }
    }
  }

  /** @param {Names} names */
  #with(names, seat = this.seat) {
    return new Evaluator(this.sheet, this.dealer, names, seat);
  }

  /** @param {string} name */
  #named(name) {
    if (name === "characters") return Fraction.of(this.sheet.characters);
    // Where an outcome was picked, its dice were not rolled.
    const value = this.names.get(name) ?? new Question({ type: "value", name, text: say("script.ask.value", { name: labelOf(name) }) });
    if (value instanceof Question) throw value;
    return value;
  }

  /** @param {string} operator @param {Value[]} values */
  #apply(operator, values) {
    if (operator === "if") return eachOf((test, a, b) => (truth(test) ? a : b), values);
    return eachOf((...each) => OPERATORS[operator](...each.map(Fraction.of)), values);
  }

  /** @param {string} operator @param {Sum[]} parts @param {boolean} byFace @returns {Value} */
  #operate(operator, [head, ...rest], byFace) {
    const first = this.value(head, byFace);
    if (operator === "in") {
      const among = this.#entries(rest[0]).map(Fraction.of);
      return eachOf((value) => among.some((each) => each.compare(Fraction.of(value)) === 0), [first]);
    }
    if (!Array.isArray(first)) {
      // What is not needed is not worked out, and its dice are not rolled.
      if (operator === "if") return this.value(rest[truth(first) ? 0 : 1], byFace);
      if (operator === (truth(first) ? "or" : "and")) return truth(first);
    }
    const values = [first, ...rest.map((part) => this.value(part, byFace))];
    const comparesLists = /[<>=]/.test(operator) && values.every(Array.isArray);
    return this.#apply(operator, comparesLists ? [head, ...rest].map((part, n) => this.#loneDie(part, values[n])) : values);
  }

  /** One die against a pool is the number to beat. @param {Sum} sum @param {Value} value */
  #loneDie(sum, value) {
    const isDice = sum.type === "dice" || (sum.type === "name" && this.names.get(sum.name) instanceof Pool);
    return isDice && Array.isArray(value) && value.length === 1 ? value[0] : value;
  }

  /** The value for each die or list entry that is named; failing those, for each character. @param {Sum} sum */
  #entries(sum) {
    if (this.#namesMany(sum)) return [this.value(sum, true)].flat();
    return Array.from({ length: this.sheet.characters }, (_, seat) => this.#with(this.names, seat).value(sum)).flat();
  }

  /** @param {Sum} sum @returns {boolean} */
  #namesMany(sum) {
    if (sum.type === "name") return Array.isArray(this.names.get(sum.name)) || this.names.get(sum.name) instanceof Pool;
    if (!("of" in sum) || gathers(sum)) return sum.type === "dice";
    const isIn = sum.type === "operation" && sum.operator === "in";
    return sum.of.slice(0, isIn ? 1 : undefined).some((part) => this.#namesMany(part));
  }

  /** @param {string} id @param {Amount} number */
  #lookUp(id, number) {
    const [chart, whole] = [library.get(library.charts, id), Fraction.of(number).floor()];
    const row = chart.rows.find((each) => within(each, whole));
    if (!row) throw new Error(say("script.refused.no_entry", { value: whole }));
    return this.#with(new Map([[chart.of, Fraction.of(whole)]])).amount(row.value);
  }
}
