// Makes rolls, draws on tables and carries out effects, from the compiled data.
/* global Evaluator, Fraction, Unrolled, library, say, within */
/* exported Play, Undecided, seatName */

const MOST_DRAWS = 2000;
const MOST_REROLLS = 10000;
const BLOCKS = ["paragraph", "heading", "item", "verbatim", "break", "cell", "picture", "caption"];

/** @param {string} name @param {number} seat */
function seatName(name, seat) {
  if (!seat) return name;
  const words = say("script.held", { who: say(`script.who.${seat}`), track: name });
  return words[0].toUpperCase() + words.slice(1);
}

// These stand before a drawn result, and after a block, until the text is whole.
const [DRAWN, DRAWN_IN_ENGLISH, BLOCK_END] = ["\ufdd0", "\ufdd1", "\ufdd2"];

/** Gives each marked result its capital, or its article. @param {string} text @param {boolean} opens */
function agreed(text, opens) {
  /** @param {string} before */
  const startsSentence = (before) =>
    /(?:(?<!\.\.)(?<!\.\w)[.!?]["”’)]*\s+|\ufdd2)["“‘(]*$/.test(before) || (opens && /^["“‘(]*$/.test(before));
  const [first, ...rest] = text.split(/([\ufdd0\ufdd1])/);
  let done = first;
  for (let place = 0; place < rest.length; place += 2) {
    let words = rest[place + 1];
    const article = rest[place] === DRAWN_IN_ENGLISH && /(?<![\p{L}\d_'’-])([Aa])n? $/u.exec(done);
    if (startsSentence(done)) {
      if (!/^d\d/.test(words)) words = words.charAt(0).toUpperCase() + words.slice(1);
    } else if (article) {
      const before = done.slice(0, article.index);
      const takesAn = new RegExp(`^${say("script.takes_an")}`, "i").test(words);
      // In `Plan A`, it is no article.
      if (article[1] === "a" || !before || startsSentence(before)) done = `${before}${article[1]}${takesAn ? "n" : ""} `;
    }
    done += words;
  }
  return done.replaceAll(BLOCK_END, " ").trim();
}

/** Only the last keeps its full stop. @param {string[]} results */
function asAList(results) {
  if (results.length < 2) return results.join("");
  const first = results.slice(0, -1).map((each) => each.replace(/(?<!\.)\.$/, "")).join(", ");
  return say("script.both", { first, second: results[results.length - 1] });
}

/** Other dice may pass either end of a table, where its row was left open.
 * @param {Table} table @param {number} result */
function rowsAt(table, result) {
  const lowest = table.rows.reduce((low, row) => Math.min(low, row.min ?? -Infinity), Infinity);
  const highest = table.rows.reduce((high, row) => Math.max(high, row.max ?? Infinity), -Infinity);
  return table.rows.filter((row) => within(row, Math.min(highest, Math.max(lowest, result))));
}

/** Play has come to a choice. Replay it with the same dice, and one more choice made. */
class Undecided extends Error {
  /** @param {Choice} choice @param {ChoiceOption[]} options */
  constructor(choice, options) {
    super(say(`script.choose.${choice.by}`));
    this.options = options;
  }
}

class Play {
  /** Unless it `narrates`, only the dice that decide something are rolled.
   * @param {Sheet} sheet @param {Dealer} dealer @param {string[]} choices */
  constructor(sheet, dealer, choices = [], narrates = true) {
    this.sheet = sheet;
    this.dealer = dealer;
    this.choices = [...choices];
    this.narrates = narrates;
    /** @type {string[]} */ this.lines = [];
    /** @type {string[]} */ this.secrets = [];
    /** @type {{table: string, row: string}[]} */ this.landed = [];
    this.draws = 0;
    /** @type {Decks} */ this.decks = {};
    this.whispering = false;
    /** The last result of each table. @type {Map<string, string>} */ this.last = new Map();
  }

  /** @param {Names} names */
  evaluator(names = new Map()) {
    return new Evaluator(this.sheet, this.dealer, names);
  }

  /** @param {Roll} roll @param {Map<string, Value | Unrolled>} given */
  roll(roll, given) {
    const evaluator = this.evaluator(this.#startingNames(roll, given));
    const names = evaluator.names;
    if (!evaluator.holds(roll.available)) throw new Error(say("script.refused.unavailable", { roll: roll.title }));
    for (const input of roll.inputs) {
      const value = names.get(input.id);
      const changed = String(typeof value === "boolean" ? Number(value) : value) !== String(input.default);
      if (changed && !evaluator.holds(input.needs)) throw new Error(say("script.refused.not_allowed", input));
    }
    this.carryOut(roll.before, names);
    for (const { name, value } of roll.values) {
      names.set(name, value.type === "dice" ? evaluator.pool(value) : evaluator.value(value));
    }
    const result = roll.result && evaluator.amount(roll.result);
    if (result) names.set("result", result);
    const outcome =
      roll.outcomes.find((each) => each.if && evaluator.holds(each.if)) ??
      roll.outcomes.find((each) => result && each.when && within(each.when, result.floor()));
    if (outcome) this.lines.push(`${outcome.name}${result ? ` (${result})` : ""}. ${this.say(outcome.tree, names)}`.trim());
    else if (result) this.lines.push(say("script.named", { name: roll.title, value: result }));
    this.carryOut([...(outcome?.effects ?? []), ...roll.after], names);
    return { result, outcome };
  }

  /** @param {Roll} roll @param {Map<string, Value | Unrolled>} given @returns {Names} */
  #startingNames(roll, given) {
    /** @type {Names} */ const names = new Map();
    for (const input of roll.inputs) {
      input.options.forEach((option, place) => names.set(option, Fraction.of(place)));
      const set = given.get(input.id) ?? input.default;
      if (set instanceof Unrolled || (input.type === "dice" && typeof set === "string")) {
        const dice = new Unrolled(String(set));
        if (!dice.sum) throw new Error(say("script.refused.not_dice", input));
        names.set(input.id, dice);
        continue;
      }
      const values = [set].flat().map(Fraction.of);
      if (input.type !== "flag" && input.type !== "dice" && values.some((value) => !within(input, value.floor()))) {
        throw new Error(say("script.refused.out_of_range", input));
      }
      names.set(input.id, input.type === "list" ? values : input.type === "flag" ? values[0].top !== 0n : values[0]);
    }
    return names;
  }

  /** @param {Effect[]} effects @param {Names} names */
  carryOut(effects, names) {
    const evaluator = this.evaluator(names);
    for (const effect of effects) {
      if (effect.type === "change") this.#change(effect, evaluator);
      else if (effect.type === "if") this.carryOut(evaluator.holds(effect.if) ? effect.then : effect.else, names);
      else if (effect.type === "choice") this.#offer(effect, evaluator);
      else if (effect.type === "text") this.lines.push(this.say(effect.tree, names));
      else if (effect.type === "draw" && effect.at) this.readAt(effect.table, evaluator.amount(effect.at).floor(), this.lines);
      else if (effect.type === "draw") this.draw(effect.table, this.lines);
      else {
        const given = Object.entries(effect.inputs).map(([name, sum]) => /** @type {const} */ ([name, evaluator.value(sum)]));
        this.roll(library.get(library.rolls, effect.roll), new Map(given));
      }
    }
  }

  /** @param {Change} change @param {Evaluator} evaluator */
  #change({ track, seat, operator, amount, lasts_tree }, evaluator) {
    const [by, before] = [evaluator.amount(amount), this.sheet.value(track, seat)];
    const after = this.sheet.set(track, seat, operator === "=" ? by : before.plus(operator === "+=" ? by : by.negated()));
    const { name, is_condition } = library.get(library.tracks, track);
    const time = lasts_tree && this.say(lasts_tree, evaluator.names, false);
    const change = say(after.top ? "script.gained" : "script.lost", { track: seatName(name, seat) });
    if (is_condition && (before.top || after.top)) this.lines.push(time ? say("script.lasting", { change, time }) : change);
    else if (after.compare(before)) this.lines.push(`${seatName(name, seat)} ${before} → ${after}`);
  }

  /** @param {Choice} choice @param {Evaluator} evaluator */
  #offer(choice, evaluator) {
    const options = choice.options.filter((option) => evaluator.holds(option.if));
    if (!options.length) return;
    const wanted = options.length === 1 ? options[0].id : this.choices.shift();
    const chosen = options.find((option) => option.id === wanted);
    if (!chosen) throw new Undecided(choice, options);
    this.lines.push(`${chosen.name}. ${chosen.text}`.trim());
    this.carryOut(chosen.effects, evaluator.names);
  }

  /** Rolls on a table for one result, and adds the words of each row that it comes to to `told`.
   * @param {string} id @param {string[]} told @param {Asked} asked @param {string[][]} taken */
  draw(id, told, asked = {}, taken = []) {
    const table = library.get(library.tables, id);
    if (!this.narrates && !table.acts) return;
    const apart = table.roll_each && asked.column === undefined;
    const rolls = apart ? (table.columns ?? []).map((_, column) => ({ ...asked, column, headed: true })) : [asked];
    /** @type {string[]} */ const words = [];
    rolls.forEach((each, place) => words.push(...this.#land(table, told, each, (taken[place] ??= []))));
    this.last.set(id, rolls.length > 1 ? words.join("; ") : asAList(words));
  }

  /** Reads a table at a value that is already known. @param {string} id @param {number} result @param {string[]} told */
  readAt(id, result, told) {
    const table = library.get(library.tables, id);
    if (!this.narrates && !table.acts) return;
    if (++this.draws > MOST_DRAWS) throw new Error(say("script.refused.too_many_draws"));
    const rows = rowsAt(table, result);
    if (!rows.length) throw new Error(say("script.refused.no_entry", { value: result }));
    this.last.set(id, asAList(rows.flatMap((row) => this.#read(table, row, told))));
  }

  /** @param {Table} table @param {string[]} told @param {Asked} asked @param {string[]} taken @returns {string[]} */
  #land(table, told, asked, taken) {
    if (++this.draws > MOST_DRAWS) throw new Error(say("script.refused.too_many_draws"));
    const [again, dealt] = [asked.again, table.deck ? this.#dealt(table, asked, taken) : []];
    for (let tries = 0; tries < MOST_REROLLS; tries++) {
      const thrown = this.dealer.throws.length;
      const result = this.evaluator().amount(asked.dice ?? table.dice_tree).floor();
      const rows = rowsAt(table, result);
      if (rows.some((row) => dealt.includes(row.id))) {
        this.dealer.throws.length = thrown; // a card that is out is not worth telling of
        continue;
      }
      const ignored = again?.ignoring.some((band) => within(band, result));
      if (ignored || (again?.distinct && rows.some((row) => row.again || taken.includes(row.id)))) continue;
      dealt.push(...rows.map((row) => row.id));
      if (again?.distinct) taken.push(...rows.map((row) => row.id));
      return rows.flatMap((row) => this.#read(table, row, told, asked));
    }
    throw new Error(say("script.refused.all_ignored"));
  }

  /** The rows that are out of a deck, to be added to. If this draw could take no other, none is.
   * @param {Table} table @param {Asked} asked @param {string[]} taken */
  #dealt(table, { again, column }, taken) {
    // Secrets are dealt from a deck of their own, so that they change no odds of players'.
    const pile = [table.id, table.roll_each ? column : "", this.whispering ? "secret" : ""].join(" ");
    const out = (this.decks[pile] ??= []);
    /** @param {Band} first @param {Band} second */
    const meet = (first, second) => (first.min ?? -Infinity) <= (second.max ?? Infinity) && (second.min ?? -Infinity) <= (first.max ?? Infinity);
    const barred = table.rows.filter((row) => again?.ignoring.some((band) => meet(row, band)) || (again?.distinct && row.again));
    const gone = new Set([...out, ...taken, ...barred.map((row) => row.id)]);
    if (table.rows.every((row) => gone.has(row.id))) out.length = 0;
    return out;
  }

  /** @param {Table} table @param {Row} row @param {string[]} told @param {Asked} asked @returns {string[]} */
  #read(table, row, told, asked = {}) {
    this.landed.push({ table: table.id, row: row.id });
    const cell = asked.column === undefined ? undefined : row.cells?.[asked.column];
    const value = this.say((cell ?? row).tree, new Map(), told === this.lines && !asked.headed);
    const name = cell ? asked.headed && value && table.columns?.[asked.column ?? 0] : row.name;
    const words = [name && value ? say("script.named", { name, value }) : name || value];
    const details = { lasts: row.lasts_tree, gift: row.gift_tree, cost: row.cost_tree };
    for (const [key, tree] of Object.entries(details)) if (tree) words.push(say("script.named", { name: say(`script.detail.${key}`), value: this.say(tree, new Map(), false) }));
    if (row.secret_tree && this.narrates) {
      const aside = this.#aside();
      const secrets = [aside.say(row.secret_tree), ...aside.secrets];
      this.secrets = [...new Set([...this.secrets, ...secrets])];
    }
    if (told === this.lines) told.push(words.join(" "));
    // Inside a sentence, a row that only says to roll again has nothing to add.
    const results = row.rerolls_only ? [] : [words.join(" ")];
    this.carryOut(row.effects ?? [], new Map());
    /** @type {string[]} */ const taken = [];
    const times = row.again?.dice ? this.evaluator().amount(row.again.dice).floor() : (row.again?.times ?? 0);
    // Other dice may give only this row, so it rolls again on the table's own.
    for (let done = 0; done < times; done++) results.push(...this.#land(table, told, { ...asked, again: row.again, dice: undefined }, taken));
    return results.filter(Boolean);
  }

  /** A play for words alone, which changes no track. */
  #aside() {
    const kept = { draws: this.draws, decks: this.decks, last: new Map(this.last), whispering: true };
    return Object.assign(new Play(this.sheet.copy(), this.dealer), kept);
  }

  /** The results that a tag asks for, as a list. @param {string} id @param {Asks} asks */
  drawn(id, asks) {
    if (!this.narrates && !library.get(library.tables, id).acts) return "";
    const again = asks.different ? { times: 1, ignoring: [], distinct: true } : undefined;
    /** @type {string[][]} */ const taken = [];
    const results = Array.from({ length: asks.times ? this.evaluator().amount(asks.times).floor() : 1 }, () => {
      this.draw(id, [], { again, dice: asks.with, column: asks.column }, taken);
      return this.last.get(id) ?? "";
    });
    return results.length ? asAList(results.filter(Boolean)) : say("script.no_results");
  }

  /** A table that is rolled by itself may have nothing to recall. It then gets only words. @param {string} id */
  #recalled(id) {
    if (this.narrates && !this.last.has(id)) this.last.set(id, this.#aside().drawn(id, {}));
    return this.last.get(id) ?? "";
  }

  /** The words of a text, with its tags rolled. `opens` is whether it opens a sentence.
   * @param {TextNode[]} tree @param {Names} names @returns {string} */
  say(tree, names = new Map(), opens = true) {
    /** @param {TextNode} node @returns {string} */
    const words = (node) => {
      if (node.type === "secret") return "";
      if (node.dice) return this.narrates ? String(this.evaluator(names).amount(node.dice)) : "";
      if (node.target && (node.type === "draw" || node.same)) {
        const result = node.same ? this.#recalled(node.target) : this.drawn(node.target, node);
        const isEnglish = /^en\b/i.test(library.get(library.tables, node.target).language ?? "en");
        return result && (isEnglish ? DRAWN_IN_ENGLISH : DRAWN) + result;
      }
      const end = ["break", "cell"].includes(node.type) ? " " : BLOCK_END;
      return (node.text ?? (node.children ?? []).map(words).join("")) + (BLOCKS.includes(node.type) ? end : "");
    };
    const text = tree.map(words).join("");
    const [only, ...others] = tree.flatMap((block) => block.children ?? [block]);
    // A draw with nothing around it is a sentence only if it ends as one.
    const isBare = only?.type === "draw" && !only.times && !others.length;
    return agreed(text, opens && !(isBare && !/[.!?]$/.test(text.replaceAll(BLOCK_END, ""))));
  }
}
