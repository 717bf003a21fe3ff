"""The examples at the foot of each command's help. The tests run them in a new workspace."""

from typing import Any

import click


class Command(click.Command):
    """`examples` has what each line does, by the words that follow `dreadpress`."""

    def __init__(self, *given: Any, examples: dict[str, str], **named: Any) -> None:
        super().__init__(*given, **named)
        self.examples = examples

    def format_epilog(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for arguments, does in self.examples.items():
                formatter.write(f"  dreadpress {arguments}\n      {does}\n")
