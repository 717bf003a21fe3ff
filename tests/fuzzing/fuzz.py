"""Fuzzes one parser with atheris: `fuzz.py TARGET [libFuzzer options]`, or `make fuzz` for all."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
with atheris.instrument_imports(include=["dreadpress"]):
    from fuzzing.seeds import SEEDS, WORDS
    from fuzzing.targets import TARGETS


def main(program, name="", *options):
    if name not in TARGETS:
        sys.exit(f"usage: {program} {'|'.join(TARGETS)} [libFuzzer options]")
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
            [program, f"-dict={words}", "-max_len=1000", "-timeout=30", *options, *folders],
            lambda data: TARGETS[name](data.decode(errors="ignore")),
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv)
