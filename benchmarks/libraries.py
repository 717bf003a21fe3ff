"""Writes a large library of tables, the same every time."""

from pathlib import Path
from random import Random

_WORDS = """a the cold wet broken hollow candle mirror stair cellar whisper moth salt bell thread
under behind within waits hums drips remembers follows opens"""


def write_library(root: Path, tables: int, rows: int = 100, tags: bool = True) -> list[Path]:
    """With `tags`, every tenth table has a tag in each row, and draws on the tables after it."""
    random, folder = Random(0), root / "content" / "large" / "tables"
    folder.mkdir(parents=True)
    (folder.parent / "pack.yaml").write_text(
        "title: Large\nversion: 1.0.0\nauthors: [Dreadpress contributors]\nlicense: CC0-1.0\n"
    )
    paths = [folder / f"table-{number}.yaml" for number in range(tables)]
    for number, path in enumerate(paths):
        lines = [f"title: Table {number}", f"dice: d{rows}", "rows:"]
        for row in range(1, rows + 1):
            text = " ".join(random.choices(_WORDS.split(), k=random.randint(3, 8))).capitalize()
            if tags and number % 10 == 0:
                text += random.choice(
                    [", <d6> times", f" and <draw table-{number + random.randint(1, 9)}>"]
                )
            lines.append(f"  {row}: {text}.")
        path.write_text("\n".join(lines) + "\n")
    return paths
