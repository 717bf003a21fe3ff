// Finds which game this page plays, and puts up its screen.
/* global Store, Tray, all, hookPage, library, loadScript, memory, packOf, setupFor */

/** The pages of a game's rules and tables play the scenario that was last opened, if it uses them.
 * @param {string} own the id of this page's scenario, or else of its pack */
async function gameFor(own) {
  const { id, game, uses } = memory.recall("in hand", { id: "", game: "", uses: /** @type {string[]} */ ([]) });
  const isUsed = [game, ...uses.map(packOf)].includes(own) || (packOf(id) === own && !library.packs.get(own)?.rules);
  if (!own || !isUsed) return setupFor(own);
  try {
    await loadPack(packOf(id));
    return setupFor(id);
  } catch {
    return setupFor(own); // that scenario has left the site
  }
}

/** @param {string} id */
async function loadPack(id) {
  if (library.packs.has(id)) return;
  await loadScript(`assets/data/${encodeURIComponent(id)}.js`);
  for (const required of library.get(library.packs, id).requires) await loadPack(required);
}

async function start() {
  const [element] = all("#tray");
  const own = element.dataset.game ?? "";
  const tray = new Tray(element, new Store(await gameFor(own)));
  if (tray.game.setup.id !== own) {
    tray.putAway = () => {
      memory.keep("in hand", null);
      location.reload();
    };
  }
  tray.takeInHand();
  hookPage(tray);
  tray.draw();
}

start();
