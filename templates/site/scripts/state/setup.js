// What a scenario, or a game with none, is played with.
/* global library, packOf, say */
/* exported MOST_PEOPLE, setupFor */

const MOST_PEOPLE = 500;

/** @param {string} id a scenario's or a pack's. With none, there are only dice and tables. @returns {Setup} */
function setupFor(id) {
  const pack = library.packs.get(packOf(id));
  const scenario = [...(pack?.scenarios ?? []), ...(pack?.horrors ?? [])].find((each) => [each.id, ...each.aliases].includes(id));
  if (id && !scenario && pack?.id !== id) throw new Error(say("script.refused.unknown", { name: id }));
  const game = library.packs.get(scenario?.game ?? id);
  const rules = game?.rules ?? null;
  const used = scenario?.uses ?? pack?.tables.map((table) => table.id) ?? [];
  const acting = used.filter((each) => library.rolls.has(each) || library.tables.get(each)?.acts);
  const packs = [...new Set([...(game ? [game.id] : []), ...acting.map(packOf)])];
  const rolls = new Set([...(rules?.rolls ?? []), ...used.flatMap((each) => library.rolls.get(each) ?? [])]);
  const tables = new Set([...used, ...(game?.tables.map((table) => table.id) ?? [])]);
  const pieces = scenario?.play ?? { characters: [], foes: pack?.horrors.flatMap((each) => each.play.foes) ?? [], clocks: [], points: [] };
  // Rules for one character are played by each character alone, however many there are.
  const { min, max } = rules && rules.characters.max > 1 ? rules.characters : { min: 1, max: MOST_PEOPLE };
  const usual = pieces.characters.length || (rules ? (scenario?.players.at(-1) ?? rules.characters.max) : 1);
  return {
    ...pieces,
    id: scenario?.id ?? id,
    title: (scenario ?? pack)?.title ?? "",
    edition: pack?.edition ?? "",
    aliases: scenario?.aliases ?? [],
    scenario,
    rules,
    tracks: packs.flatMap((each) => [...library.tracks.values()].filter((track) => packOf(track.id) === each)),
    rolls: [...rolls],
    tables: [...tables].flatMap((each) => library.tables.get(each) ?? []),
    seats: { min, max, usual: Math.max(min, Math.min(max, usual)) },
  };
}
