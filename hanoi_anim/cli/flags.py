"""Gives a command its flags from the settings model, and hands it the request."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, get_args

import click

from hanoi_anim.settings.options import FLAGS, KEYS, Options
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.values import OneOf
from hanoi_anim.support.files import user_path

_PLAIN_DEFAULTS = (str, int, float)


class SettingsCommand(click.Command):
    """Its function takes `request`, and the arguments and options that are not settings."""

    def __init__(self, name: str, **attributes: Any) -> None:
        super().__init__(name, **attributes)
        self.params.append(
            click.Option(
                ["--script"], metavar="FILE", help="Your settings and words: see 'script'."
            )
        )
        self.params += [
            _option(setting, name)
            for setting, flag in FLAGS.items()
            if name in {"script", *flag.commands}
        ]

    def invoke(self, ctx: click.Context) -> Any:
        typed = {f"--{KEYS[name]}": ctx.params.pop(name) for name in FLAGS if name in ctx.params}
        if (level := ctx.params.pop("n", None)) is not None:
            if typed["--disks"] not in (None, level):
                raise click.UsageError("N and --disks disagree. Give only one.")
            typed["--disks"] = level
        ctx.params["request"] = Request(str(self.name), ctx.params.pop("script"), typed)
        return super().invoke(ctx)


def output_option(help_text: str) -> Callable[[Any], Any]:
    return click.option("-o", "--output", type=user_path, metavar="FILE", help=help_text)


def run_option() -> Callable[[Any], Any]:
    """Not a setting, so that no script can switch it on."""
    text = "Run Python files. This is not a sandbox: the code has your rights."
    return click.option("--run", "runs_code", is_flag=True, help=text)


def announce(paths: Iterable[Path]) -> None:
    for path in paths:
        click.echo(path)


def _option(name: str, command: str) -> click.Option:
    """It has no default, so that a flag left out differs from one typed at its default."""
    flag, field, key = FLAGS[name], Options.model_fields[name], KEYS[name]
    names = [f"--{key}", name, *filter(None, [flag.short])]
    if field.annotation is bool:
        # The second form undoes what a script switched on.
        opposite = key.removeprefix("no-") if key.startswith("no-") else f"no-{key}"
        return click.Option([f"--{key}/--{opposite}", name], default=None, help=flag.help)
    extras = [*field.metadata, *(x for kind in get_args(field.annotation) for x in get_args(kind))]
    choices = next((extra.choices for extra in extras if isinstance(extra, OneOf)), ())
    default, text = flag.defaults.get(command, field.default), flag.help
    if flag.example is not None and default in (None, ()):
        text += f" Such as {getattr(flag.example, 'name', flag.example)}."
    elif "Default" not in text and isinstance(default, _PLAIN_DEFAULTS):
        text += f" Default: {getattr(default, 'name', default) if name == 'target' else default}."
    return click.Option(names, metavar="|".join(choices) or key.upper(), help=text)
