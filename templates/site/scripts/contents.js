// Marks the reader's place in a page's contents, and closes them once a link is chosen.
/* global all */

for (const contents of all("#contents")) {
  const links = all("a", contents);
  const places = links.map((link) => document.getElementById(link.getAttribute("href")?.slice(1) ?? ""));

  const follow = () => {
    // The place that was last chosen may be too near the page's end to come to the top.
    const passed = places.map((place) => place && place.getBoundingClientRect().top < innerHeight * (place.matches(":target") ? 0.9 : 0.2));
    const current = links[passed.lastIndexOf(true)];
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
    if (!current || contents.matches(":hover")) return;
    const offset = current.offsetTop - contents.scrollTop;
    if (offset < 0 || offset > contents.clientHeight * 0.9) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
  };

  addEventListener("scroll", follow, { passive: true });
  addEventListener("hashchange", follow);
  contents.addEventListener("toggle", follow);
  for (const link of links) link.addEventListener("click", () => contents.togglePopover(false));
}
