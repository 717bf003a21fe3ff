"""Fuzzes with atheris: `fuzz.py [TARGET] [libFuzzer options]`. With no target, each in turn."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
with atheris.instrument_imports(include=["dreadpress"]):
    # The importers put these off until they are needed, which would leave them uninstrumented.
    import dreadpress.importers.manuscripts.word_tables
    import dreadpress.importers.sheets.xlsx
    import dreadpress.loading.images.svg_visibility  # noqa: F401
    from fuzzing.seeds import SEEDS, WORDS
    from fuzzing.targets import TARGETS


_XML_TARGETS = ("word", "docx", "xlsx", "ods", "svg")
_VALUE = re.compile(rb'(?<==")[^"]*|(?<=>)[^<]+')
_ELEMENT = re.compile(rb"(?=(<[^<>]*/>|<([\w:-]+)[^<>]*>.*?</\2>))", re.DOTALL)


def mutate_xml(data, longest, seed):
    """Change a value, or put one element in another's place. Few other changes leave XML."""
    random = Random(seed)
    values, elements = list(_VALUE.finditer(data)), list(_ELEMENT.finditer(data))
    if not (values and elements) or random.random() < 0.1:
        return atheris.Mutate(data, longest)
    if random.random() < 0.6:
        start, end = random.choice(values).span()
        new = atheris.Mutate(data[start:end], end - start + 20)
    else:
        start, end = random.choice(elements).span(1)
        new = random.choice([b"", data[start:end]]) + random.choice(
            [b"", random.choice(elements)[1]]
        )
    return (data[:start] + new + data[end:])[:longest]


def fuzz(name, options):
    with TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(SEEDS[name]):
            (corpus / str(number)).write_bytes(seed.encode())
        spelt = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
        words.write_text("".join(f'"{word}"\n' for word in spelt))
        # Files that are named are run once each, which replays a finding.
        folders = [] if any(Path(each).is_file() for each in options) else [str(corpus)]
        atheris.Setup(
            [__file__, f"-dict={words}", "-max_len=2000", "-timeout=30", *options, *folders],
            lambda data: TARGETS[name](data.decode(errors="ignore")),
            **({"custom_mutator": mutate_xml} if name in _XML_TARGETS else {}),
        )
        atheris.Fuzz()


def main(words):
    if words and words[0] in TARGETS:
        return fuzz(words[0], words[1:])
    if not all(word.startswith("-") for word in words):
        return f"usage: fuzz.py [{'|'.join(TARGETS)}] [libFuzzer options]"
    for name in TARGETS:  # libFuzzer ends the process that it runs in
        print(f"Fuzzing {name}", flush=True)
        if status := subprocess.call([sys.executable, __file__, name, *words]):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
