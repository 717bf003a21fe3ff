// Filters a list of scenarios. The warnings to avoid are remembered for every list of the site.
/* global all, memory, say */

for (const form of all("form.filters").filter((each) => each instanceof HTMLFormElement)) {
  const scenarios = all("li[data-players]");
  const boxes = [...form.querySelectorAll("input")];
  const menus = [...form.querySelectorAll("select")];
  /** @param {HTMLSelectElement} menu */
  const keyOf = (menu) => `filter ${menu.name} ${location.pathname}`;
  /** @returns {string[]} */
  const avoided = () => [memory.recall("filter without", [])].flat();

  const apply = () => {
    const chosen = new FormData(form);
    const without = chosen.getAll("without");
    for (const scenario of scenarios) {
      const { game, players, warnings } = scenario.dataset;
      scenario.hidden = !(
        ["", game].includes(String(chosen.get("game"))) &&
        ["", ...JSON.parse(players ?? "[]").map(String)].includes(String(chosen.get("players"))) &&
        !without.some((warning) => JSON.parse(warnings ?? "[]").includes(warning))
      );
    }
    const counts = { count: scenarios.filter((each) => !each.hidden).length, total: scenarios.length };
    const named = boxes.filter((box) => box.checked).map((box) => box.parentElement?.textContent?.trim());
    all("#filtered")[0].textContent = say(without.length ? "script.filtered_without" : "script.filtered", { ...counts, warnings: named });
  };

  const restore = () => {
    for (const box of boxes) box.checked = avoided().includes(box.value);
    for (const menu of menus) {
      menu.value = memory.recall(keyOf(menu), "");
      menu.selectedIndex = Math.max(menu.selectedIndex, 0); // what was chosen may be gone
    }
    apply();
    form.hidden = scenarios.length < 2 && !scenarios[0].hidden;
  };

  form.addEventListener("input", () => {
    const elsewhere = avoided().filter((warning) => !boxes.some((box) => box.value === warning));
    memory.keep("filter without", [...elsewhere, ...boxes.filter((box) => box.checked).map((box) => box.value)]);
    for (const menu of menus) memory.keep(keyOf(menu), menu.value);
    apply();
  });
  restore();
  addEventListener("pageshow", restore); // Back may bring the page as it was left
  addEventListener("storage", restore);
}
