"""Puts the examples in examples.toml at the foot of each command's help."""

import tomllib
from pathlib import Path

import click


class Command(click.Command):
    @property
    def examples(self) -> dict[str, str]:
        """What each line is for, by the words that follow `dreadpress`."""
        every = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
        return dict(every[self.name or ""])

    def format_epilog(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for arguments, does in self.examples.items():
                formatter.write(f"  dreadpress {arguments}\n      {does}\n")
