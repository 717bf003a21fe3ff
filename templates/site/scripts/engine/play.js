// Makes rolls, draws on tables and carries out effects, from the compiled data.
/* global BLOCK_END, DRAWN, DRAWN_IN_ENGLISH, Dealer, Evaluator, ONE, Question, agreed, asAList, checkInputs, labelOf, library, say, spoken, startingNames, withSingulars, within */
/* exported Play */

const MOST_DRAWS = 2000;
const MOST_REROLLS = 10000;
const BLOCKS = ["paragraph", "heading", "item", "verbatim", "break", "cell", "picture", "caption"];

/** Other dice may pass either end of a table, where its row was left open.
 * @param {Table} table @param {number} result */
function rowsAt(table, result) {
  const lowest = table.rows.reduce((low, row) => Math.min(low, row.min ?? -Infinity), Infinity);
  const highest = table.rows.reduce((high, row) => Math.max(high, row.max ?? Infinity), -Infinity);
  return table.rows.filter((row) => within(row, Math.min(highest, Math.max(lowest, result))));
}

class Play {
  /** Unless it `narrates`, only the dice that decide something are rolled.
   * @param {Sheet} sheet @param {Dealer} dealer @param {Chooser} chooser */
  constructor(sheet, dealer, chooser = () => undefined, narrates = true) {
    this.sheet = sheet;
    this.dealer = dealer;
    this.chooser = chooser;
    this.narrates = narrates;
    /** @type {Step[]} */ this.steps = [];
    /** @type {string[]} */ this.secrets = [];
    /** @type {{table: string, row: string}[]} */ this.landed = [];
    /** The madnesses and mutations drawn. @type {(Affliction & {seat: number})[]} */ this.afflictions = [];
    /** @type {Decks} */ this.decks = {};
    /** The last result of each table. @type {Map<string, string>} */ this.last = new Map();
    /** Those of the first roll. @type {{result?: Fraction, outcome?: Outcome}} */ this.rolled = {};
    this.draws = 0;
    this.whispering = false;
  }

  #depth = 0;
  /** The seat of whoever takes a madness or a mutation that is drawn now. @type {number | null} */ #bearer = 0;

  /** @param {Names} names */
  evaluator(names = new Map()) {
    return new Evaluator(this.sheet, this.dealer, names);
  }

  /** Records the dice thrown since the last step, and then this one. @param {Step["type"]} type */
  tell(type = "text", text = "") {
    this.steps.push(...this.dealer.throws.splice(0), ...(text ? [{ type, text }] : []));
  }

  /** @param {Sum} sum @param {string} label what its dice are for @param {Names} [names] */
  amount(sum, label, names) {
    this.dealer.label = label;
    return this.evaluator(names).amount(sum);
  }

  /** If its outcome is `picked`, the dice that would decide it are not rolled.
   * @param {Roll} roll @param {Names} given @param {Outcome} [picked] */
  roll(roll, given, picked) {
    const names = startingNames(roll, given);
    const evaluator = this.evaluator(names);
    checkInputs(roll, evaluator);
    this.carryOut(roll.before, names);
    this.#workOut(roll, picked ? new Evaluator(this.sheet, new Dealer([], true), names) : evaluator, Boolean(picked));
    const result = names.has("result") ? evaluator.amount({ type: "name", name: "result" }) : undefined;
    const outcome =
      picked ??
      roll.outcomes.find((each) => each.if && evaluator.holds(each.if)) ??
      roll.outcomes.find((each) => result && each.when && within(each.when, result.floor()));
    if (result && picked?.when && !within(picked.when, result.floor()) && !(picked.if && evaluator.holds(picked.if))) {
      throw new Error(say("script.refused.not_that_outcome", { result, name: picked.name }));
    }
    if (!this.#depth) this.rolled = { result, outcome };
    if (outcome) {
      const name = this.#depth ? say("rules.named", { name: roll.title, value: outcome.name }) : outcome.name;
      const [title, text] = [result ? say("script.outcome", { name, result }) : name, this.say(outcome.tree, names)];
      this.tell("outcome", text ? say("script.headed", { name: title, text }) : title);
    } else if (result) this.tell("outcome", say("rules.named", { name: roll.title, value: result }));
    this.carryOut(outcome?.effects ?? [], names);
    this.carryOut(roll.after, names);
  }

  /** Adds the roll's named values and its result to the names.
   * @param {Roll} roll @param {Evaluator} evaluator @param {boolean} skipsDice */
  #workOut(roll, evaluator, skipsDice) {
    for (const { name, value } of [...roll.values, ...(roll.result ? [{ name: "result", value: roll.result }] : [])]) {
      if (skipsDice && evaluator.names.has(name)) continue;
      evaluator.dealer.label = name === "result" ? roll.title : labelOf(name);
      try {
        evaluator.names.set(name, value.type === "dice" ? evaluator.pool(value) : evaluator.value(value));
      } catch (stopped) {
        if (!(skipsDice && stopped instanceof Question)) throw stopped;
        // Whatever needs this value will ask for the dice that it comes from. A result is asked for as it is.
        if (stopped.asking.type === "value" && name !== "result") evaluator.names.set(name, stopped);
      }
    }
  }

  /** @param {Effect[]} effects @param {Names} names */
  carryOut(effects, names) {
    const [evaluator, bearer] = [this.evaluator(names), this.#bearer];
    for (const effect of effects) {
      this.dealer.label = "";
      if (effect.type === "change") this.#change(effect, names);
      else if (effect.type === "if") this.carryOut(evaluator.holds(effect.if) ? effect.then : effect.else, names);
      else if (effect.type === "choice") this.#offer(effect, evaluator);
      else if (effect.type === "text") this.tell("text", this.say(effect.tree, names));
      else if (effect.type === "draw" && effect.at) this.#readAt(effect.table, evaluator.amount(effect.at).floor());
      else if (effect.type === "draw") this.draw(effect.table);
      else this.#followUp(effect, evaluator);
    }
    this.#bearer = bearer;
  }

  /** @param {FollowUp} effect @param {Evaluator} evaluator */
  #followUp({ roll, inputs }, evaluator) {
    const given = new Map(Object.entries(inputs).map(([name, sum]) => [name, evaluator.value(sum)]));
    this.#depth++;
    this.roll(library.get(library.rolls, roll), given);
    this.#depth--;
  }

  /** @param {Change} change @param {Names} names */
  #change(change, names) {
    const amount = this.amount(change.amount, this.sheet.name(change.track, change.seat), names);
    const time = change.lasts_tree && this.say(change.lasts_tree, names, false);
    this.tell("change", this.sheet.change(change, amount, time));
    if (library.get(library.tracks, change.track).held_by === "character") this.#bearer = change.seat;
  }

  /** @param {Choice} choice @param {Evaluator} evaluator */
  #offer(choice, evaluator) {
    const options = choice.options.filter((option) => evaluator.holds(option.if));
    const chosen = options.length > 1 ? this.chooser(choice, options, this, evaluator.names) : options[0];
    if (!chosen) return;
    this.tell("choice", say("script.headed", chosen).trim());
    this.carryOut(chosen.effects, evaluator.names);
  }

  /** Rolls on a table for one result. Unless it is told `aloud`, its words are for a sentence.
   * @param {string} id @param {Asked} asked @param {string[][]} taken */
  draw(id, aloud = true, asked = {}, taken = []) {
    const table = library.get(library.tables, id);
    if (!this.narrates && !table.acts) return;
    const apart = table.roll_each && asked.column === undefined;
    const rolls = apart ? (table.columns ?? []).map((_, column) => ({ ...asked, column, headed: true })) : [asked];
    const words = rolls.flatMap((each, place) => this.#land(table, aloud, each, (taken[place] ??= [])));
    this.last.set(id, rolls.length > 1 ? words.join(say("mark.semicolon")) : asAList(words));
  }

  /** Reads a table at a value that is already known. @param {string} id @param {number} result */
  #readAt(id, result) {
    const table = library.get(library.tables, id);
    if (!this.narrates && !table.acts) return;
    if (++this.draws > MOST_DRAWS) throw new Error(say("script.refused.too_many_draws"));
    const rows = rowsAt(table, result);
    if (!rows.length) throw new Error(say("script.refused.no_entry", { value: result }));
    this.last.set(id, asAList(rows.flatMap((row) => this.#read(table, row, true))));
  }

  /** @param {Table} table @param {boolean} aloud @param {Asked} asked @param {string[]} taken @returns {string[]} */
  #land(table, aloud, asked, taken) {
    if (++this.draws > MOST_DRAWS) throw new Error(say("script.refused.too_many_draws"));
    const [again, dealt] = [asked.again, table.deck ? this.#dealt(table, asked, taken) : []];
    for (let tries = 0; tries < MOST_REROLLS; tries++) {
      const thrown = this.dealer.throws.length;
      const result = this.amount(asked.dice ?? table.dice_tree, table.title).floor();
      const rows = rowsAt(table, result);
      const isOut = rows.some((row) => dealt.includes(row.id));
      const ignored = again?.ignoring.some((band) => within(band, result));
      if (isOut || ignored || (again?.distinct && rows.some((row) => row.again || taken.includes(row.id)))) {
        if (this.dealer.byHand) this.tell("text", say("script.landed.ignored", { name: table.title, value: result }));
        else if (isOut) this.dealer.throws.length = thrown; // a card that is out is not worth telling of
        continue;
      }
      dealt.push(...rows.map((row) => row.id));
      if (again?.distinct) taken.push(...rows.map((row) => row.id));
      return rows.flatMap((row) => this.#read(table, row, aloud, asked));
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

  /** @param {Table} table @param {Row} row @param {boolean} aloud @param {Asked} asked @returns {string[]} */
  #read(table, row, aloud, asked = {}) {
    this.landed.push({ table: table.id, row: row.id });
    const [afflicts, bearer] = [table.kind !== "table" && !row.rerolls_only, this.#bearer];
    if (afflicts) this.#bearer = null; // what its words draw on is a part of it
    const text = this.#wordsOf(table, row, aloud, asked);
    this.#bearer = bearer;
    // A row's effects fall on whoever rolls, so the row does too.
    if (afflicts && bearer !== null) this.afflictions.push({ seat: table.acts ? 0 : bearer, table: table.id, name: row.name || text, text });
    if (row.secret_tree && this.narrates) {
      const aside = this.#aside();
      this.secrets = [...new Set([...this.secrets, aside.say(row.secret_tree), ...aside.secrets])];
      aside.tell();
    }
    if (aloud) this.tell("row", text);
    // Inside a sentence, a row that only says to roll again has nothing to add.
    const results = row.rerolls_only ? [] : [text];
    this.carryOut(row.effects ?? [], new Map());
    /** @type {string[]} */ const taken = [];
    const times = row.again?.dice ? this.amount(row.again.dice, table.title).floor() : (row.again?.times ?? 0);
    // Other dice may give only this row, so it rolls again on the table's own.
    for (let done = 0; done < times; done++) results.push(...this.#land(table, aloud, { ...asked, again: row.again, dice: undefined }, taken));
    return results.filter(Boolean);
  }

  /** @param {Table} table @param {Row} row @param {boolean} aloud @param {Asked} asked */
  #wordsOf(table, row, aloud, asked) {
    const cell = asked.column === undefined ? undefined : row.cells?.[asked.column];
    const value = this.say((cell ?? row).tree, new Map(), aloud && !asked.headed, table.language);
    const name = cell ? asked.headed && value && table.columns?.[asked.column ?? 0] : row.name;
    let text = name && value ? say("rules.named", { name, value }) : name || value;
    for (const [key, tree] of Object.entries({ lasts: row.lasts_tree, gift: row.gift_tree, cost: row.cost_tree })) {
      if (!tree) continue;
      const detail = say("rules.named", { name: say(`rules.detail.${key}`), value: this.say(tree, new Map(), false, table.language) });
      text += `${/[\p{L}\p{N}]$/u.test(text) ? "." : ""} ${detail}`;
    }
    return text.trim();
  }

  /** A play for words alone, which changes no track. */
  #aside() {
    this.tell();
    const kept = { draws: this.draws, decks: this.decks, last: new Map(this.last), whispering: true };
    return Object.assign(new Play(this.sheet.copy(), this.dealer), kept);
  }

  /** The results that a tag asks for, as a list. @param {string} id @param {Asks} asks */
  drawn(id, asks) {
    if (!this.narrates && !library.get(library.tables, id).acts) return "";
    const again = asks.different ? { times: 1, ignoring: [], distinct: true } : undefined;
    /** @type {string[][]} */ const taken = [];
    const results = Array.from({ length: asks.times ? this.evaluator().amount(asks.times).floor() : 1 }, () => {
      this.draw(id, false, { again, dice: asks.with, column: asks.column }, taken);
      return this.last.get(id) ?? "";
    });
    return results.length ? asAList(results.filter(Boolean)) : say("script.no_results");
  }

  /** A table that is rolled by itself may have nothing to recall. It then gets only words. @param {string} id */
  #recalled(id) {
    if (this.narrates && !this.last.has(id)) this.last.set(id, this.#aside().drawn(id, {}));
    return this.last.get(id) ?? "";
  }

  /** Dice in text decide nothing, so nobody is asked to throw them. @param {Sum} dice @param {Names} names */
  #inPassing(dice, names) {
    const { byHand } = this.dealer;
    Object.assign(this.dealer, { byHand: false, label: "" });
    const total = this.evaluator(names).amount(dice);
    this.dealer.byHand = byHand;
    return String(total) === "1" ? `1${ONE}` : String(total);
  }

  /** The words of a text, with its tags rolled. `opens` is whether it opens a sentence.
   * @param {TextNode[]} tree @param {Names} names @returns {string} */
  say(tree, names = new Map(), opens = true, language = spoken()) {
    /** @param {TextNode} node @returns {string} */
    const words = (node) => {
      if (node.type === "secret") return "";
      if (node.dice) return this.narrates ? this.#inPassing(node.dice, names) : "";
      if (node.target && (node.type === "draw" || node.same)) {
        const result = node.same ? this.#recalled(node.target) : this.drawn(node.target, node);
        const isEnglish = [language, library.get(library.tables, node.target).language ?? "en"].every((each) => /^en\b/i.test(each));
        return result && (isEnglish ? DRAWN_IN_ENGLISH : DRAWN) + result;
      }
      const end = ["break", "cell"].includes(node.type) ? " " : BLOCK_END;
      return (node.text ?? (node.children ?? []).map(words).join("")) + (BLOCKS.includes(node.type) ? end : "");
    };
    const text = withSingulars(tree.map(words).join(""), language);
    const [only, ...others] = tree.flatMap((block) => block.children ?? [block]);
    // A draw with nothing around it is a sentence only if it ends as one.
    const isBare = only?.type === "draw" && !only.times && !others.length;
    return agreed(text, opens && !(isBare && !/[.!?]$/.test(text.replaceAll(BLOCK_END, ""))));
  }
}
