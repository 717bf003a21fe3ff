"""Writes workspaces of varied scenarios, and manuscripts, the same every time."""

import re
import shutil
from itertools import cycle
from pathlib import Path
from random import Random

import yaml

CONTENT = Path(__file__).resolve().parent.parent / "content"
GAME_SCENARIOS = sorted(CONTENT.glob("quietus/scenarios/*.yaml"))
_PROSE = "".join(path.read_text(encoding="utf-8") for path in GAME_SCENARIOS)
_WORDS = re.findall(r"(?<= )[a-z]{2,}(?= )", _PROSE)
_AUTHORS = {"authors": ["Dreadpress contributors"]}


class Author:
    """Draws its words from the bundled scenarios, each as often as they use it."""

    def __init__(self) -> None:
        self.random = Random(0)

    def words(self, count: int) -> str:
        return " ".join(self.random.choices(_WORDS, k=count)).capitalize()

    def text(self, sentences: int) -> str:
        return " ".join(f"{self.words(self.random.randint(6, 16))}." for _ in range(sentences))

    def part(self, kind: str, number: int, **more: object) -> dict[str, object]:
        name = f"{self.words(2)} {number + 1}"
        return {"id": f"{kind}-{number}", "name": name, "description": self.text(2), **more}

    def table(self, rows: int) -> dict[str, object]:
        said = {row + 1: self.text(1) for row in range(rows)}
        return {"title": self.words(3), "dice": f"d{rows}", "rows": said}

    def scenario(self, parts: int, step: str) -> dict[str, object]:
        """A `step` is a location or a scene. A third of the parts are those, and a third clues."""
        steps, few = parts // 3, max(1, parts // 12)
        linked = [
            self.part(step, n, read_aloud=self.text(2), cast=f"npc-{n % few}") for n in range(steps)
        ]
        for n, each in enumerate(linked):
            onward = [f"{step}-{to}" for to in (n + 1, n + 4)[: 2 - n % 2] if to < steps]
            if step == "location":
                each["exits"] = [{"to": to, "text": self.words(3)} for to in onward]
            else:
                each |= {"leads_to": onward} if onward else {"ending": True}
            each["description"] += f"\n\n- **Near** is <see clue-{n}>.\n- <draw roll-{n % few}>"
        linked[0]["start"] = True
        return {
            "title": self.words(3),
            **_AUTHORS,
            "warnings": self.random.sample(["death", "fire", "gore", "rot", "war", "violence"], 2),
            "pitch": self.text(2),
            "sections": [
                {"heading": "The errand", "audience": "players", "text": self.text(6)},
                {
                    "heading": "The truth",
                    "text": f"{self.text(6)}\n\n> [!SIDEBAR]\n> {self.text(2)}",
                },
            ],
            f"{step}s": linked,
            "npcs": [
                self.part("npc", n, secret=self.text(1), stats={"Hits": 3}) for n in range(few)
            ],
            "clues": [
                self.part("clue", n, found_in=f"{step}-{n}", reveals=f"truth-{n * few // steps}")
                for n in range(steps)
            ],
            "revelations": [self.part("truth", n) for n in range(few)],
            "handouts": [
                {"title": self.words(3), "style": "letter", "found_in": f"{step}-{n}"}
                | {"text": self.text(5)}
                for n in range(few)
            ],
            "tables": [{"id": f"roll-{n}", **self.table(6)} for n in range(few)],
        }

    def manuscript(self, pages: int) -> str:
        """In Markdown, with 500 words to a page."""
        blocks = [f"# {self.words(3)}", self.text(3)]
        for page in range(pages):
            blocks += [f"## {self.words(3)}"] if page % 10 == 0 else []
            blocks += [f"### {page + 1}. {self.words(2)}", f"> {self.text(4)}"]
            blocks += [f"**{self.words(2)}.** {self.text(8)}" for _ in range(4)]
            rows = "".join(f"| {n + 1} | {self.text(1)} |\n" for n in range(6))
            listed = "".join(f"- {self.text(2)}\n" for _ in range(3))
            blocks.append(listed if page % 4 else f"| d6 | {self.words(2)} |\n|---|---|\n{rows}")
        return "\n\n".join(blocks)


def write_workspace(root: Path, packs: int = 1, scenarios: int = 1, parts: int = 12) -> None:
    """Each pack has `scenarios`, of which every fifth is for a game, and a table of omens."""
    author, steps, for_games = Author(), cycle(["location", "scene"]), cycle(GAME_SCENARIOS)
    ornaments = cycle(["ripples", "cracks", "briars", "whorl", "eclipse"])

    def write(path: Path, value: object) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(value, sort_keys=False), encoding="utf-8")

    for pack in (root / "content" / f"pack-{number}" for number in range(packs)):
        about = {"title": author.words(3), "description": author.text(2), "version": "1.0.0"}
        about |= {"license": "CC0-1.0", "theme": {"ornament": next(ornaments)}, **_AUTHORS}
        write(pack / "pack.yaml", about | ({"requires": ["quietus"]} if scenarios > 4 else {}))
        write(pack / "tables/omens.yaml", author.table(20) | {"audience": "players"})
        if scenarios > 4:
            shutil.copytree(CONTENT / "quietus/images", pack / "images")
        for number in range(scenarios):
            path = pack / f"scenarios/night-{number}.yaml"
            if number % 5 < 4:
                write(path, author.scenario(parts, next(steps)))
            else:
                text = next(for_games).read_text(encoding="utf-8")
                text = re.sub(r"(?m)^title: .*", f"title: {author.words(3)}", text)
                path.write_text(text, encoding="utf-8")
