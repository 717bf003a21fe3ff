"""However a manuscript is put together, it loads, and the GM can read each of its words."""

import re
from itertools import count
from random import Random

import pytest

from helpers.importing import bring_scenario, faults, saved
from helpers.office_files import word_document

# Each `W` becomes a word that is used once.
INLINE = [
    "W", "W W W W W W W W W W W W W W W W W W W W W W W W.", "*W*", "**W** _W_", "***W***W", "~~W~~", "==W==", "W^W^", "`W`",
    "||W||", "%%W%%", "<!-- W -->", ">!W!<", "(GM: W)", "[W](https://example.org)", "[W](gone.md)", "[[W]]", "[[#Same|W]]",
    "<b>W</b>", "<W>", "{{wide W}}", "[W]{.a}", "W^[W]", "W[^n]", "W<br>W", "2*W", "W: W", "W\\", "#W", "W &amp; \\| W", "{W}", "room 1 W",
]  # fmt: skip
BLOCKS = [
    "I", "I I I", "I\nI", "# I", "## I", "### I", "## Same", "## GM notes\n\nI", "I\n===", "- I\n  - I\n- I", "3. I\n7. I", "> I", "> > I",
    "> [!note] I\n> I", "> [!secret] I", "> [!example]\n> Al: I\n> I", "{{note\n##### I\nI\n}}", "::: box\nI\n:::",
    "%%\nI\n%%", "<div>\nI\n</div>", "<table><tr><td>W<td colspan=2>W<tr><td>W</table>", "```\nW\n```", "---", "\\page", "W\n:   I",
    "|I|I|\n|-|-|\n|I|I|I|", "|d2|W|\n|-|-|\n|1|I|\n|2|I|", "|d4|W|W|\n|-|-|-|\n|1-2|I|I|\n|3-4|I|I|\n|W|I|", "|d2|W|Effect|\n|-|-|-|\n|1|I|I|\n|2|W|I|",
    "**W**\n\n|d6|W|\n|-|-|\n|1|I|", "Roll d2 W:\n\n1. I\n2. I", "### 1. W\n\n> I\n\n### 2. I\n\nI", "**1. W.** I\n\n**2. W.** I",
    "Al: I.\n\nBo: I.\n\nAl: I.\n\nBo: I.", "**Read aloud:** I",
]  # fmt: skip
STYLES = ["Normal", "Title", "Heading 1", "Heading 2", "Quote", "List Bullet", "List Number", "List Bullet 2", "Caption"]  # fmt: skip


def with_words(pattern, random, numbers):
    pattern = re.sub(r"\bI\b", lambda _: " ".join(random.choices(INLINE, k=random.randint(1, 3))), pattern)  # fmt: skip
    return re.sub("W", lambda _: f"w{next(numbers)}x", pattern)


def assert_all_kept(workspace, source):
    assert [each for each in faults(workspace) if each["code"] != "name-near-miss"] == []
    workspace.build("html")
    pages = (
        page.decode() for name, page in workspace.built("gm").items() if name.endswith(".html")
    )
    shown = re.sub("<[^<>]*>", "", " ".join(pages))
    assert set(re.findall(r"w\d+x", source)) - set(re.findall(r"w\d+x", shown)) == set()


@pytest.mark.parametrize("seed", range(10))
def test_in_markdown(workspace, seed):
    random, numbers = Random(seed), count()
    source = with_words(
        "\n\n".join(["# W", *random.choices(BLOCKS, k=40), "[^n]: W"]), random, numbers
    )
    bring_scenario(workspace, "a.md", source)
    assert_all_kept(workspace, source)


@pytest.mark.parametrize("seed", range(4))
def test_in_word(workspace, seed):
    random, numbers, document = Random(seed), count(), word_document(*STYLES)
    for _ in range(40):
        holder = document.add_table(2, 2).cell(1, 1) if random.random() < 0.1 else document
        paragraph = holder.add_paragraph(style=random.choice(STYLES))
        for _ in range(random.randint(1, 4)):
            run = paragraph.add_run(with_words(random.choice(BLOCKS), random, numbers))
            for name in ("bold", "italic", "strike", "superscript", "hidden"):
                setattr(run.font, name, random.random() < 0.2)
        if random.random() < 0.1:
            document.add_comment(run, with_words("I", random, numbers))
    bring_scenario(workspace, "a.docx", saved(document))
    assert_all_kept(workspace, " ".join(f"w{n}x" for n in range(next(numbers))))
