"""Options that several commands share."""

import json

import click


def _settings(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("write each as name=value, such as strain=6")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


set_option = click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_settings,
    help="Give an input or a track a value. May be repeated.",
)
strict_option = click.option("--strict", is_flag=True, help="Fail on warnings as well as errors.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def json_text(value: object) -> str:
    return json.dumps(value, indent=2, default=str)


def print_json(value: object) -> None:
    click.echo(json_text(value))
