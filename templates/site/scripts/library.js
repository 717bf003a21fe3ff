// The compiled content. Each pack's data script adds itself here.
/* global say */
/* exported library */

const library = {
  /** @type {Map<string, Pack>} */ packs: new Map(),
  /** @type {Map<string, Table>} */ tables: new Map(),
  /** @type {Map<string, Track>} */ tracks: new Map(),
  /** @type {Map<string, Chart>} */ charts: new Map(),
  /** @type {Map<string, Formula>} */ formulas: new Map(),
  /** @type {Map<string, Roll>} */ rolls: new Map(),
  /** @type {Map<string, Term>} */ terms: new Map(),

  /** @param {Pack} pack */
  add(pack) {
    this.packs.set(pack.id, pack);
    for (const table of pack.tables) this.tables.set(table.id, { ...table, language: pack.language });
    for (const term of pack.glossary) {
      this.terms.set(term.id, term);
      if (term.kind === "condition") {
        const flag = { start: 0, min: 0, max: 1, held_by: "character", is_condition: true };
        this.tracks.set(term.id, { id: term.id, name: term.title, ...flag });
      }
    }
    for (const track of pack.rules?.tracks ?? []) this.tracks.set(track.id, track);
    for (const chart of pack.rules?.charts ?? []) this.charts.set(chart.id, chart);
    for (const formula of pack.rules?.formulas ?? []) this.formulas.set(formula.id, formula);
    for (const roll of pack.rules?.rolls ?? []) this.rolls.set(roll.id, roll);
  },

  /** @template T @param {Map<string, T>} things @param {string} id @returns {T} */
  get(things, id) {
    const thing = things.get(id);
    if (thing === undefined) throw new Error(say("script.refused.no_value", { name: id }));
    return thing;
  },
};
