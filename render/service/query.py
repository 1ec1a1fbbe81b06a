"""A query string read by the command's own options, so that the two cannot drift apart."""

from collections.abc import Iterable
from typing import Any

import click

from core.cli.command import Command
from core.cli.options import FORM, OWN_PROBLEM, REQUEST, SOLVER, request_from
from core.errors import MazescopeError, printable
from core.request import Request
from render.options import PictureOptions
from render.params import PARAMS, picture_from
from render.service.limits import Refusal

_JSON_TYPES = {click.types.IntParamType: "integer", click.types.FloatParamType: "number"}


def options_of(kind: str) -> dict[str, click.Option]:
    """The options by their long names. A request never names a file on the server."""
    runs_code = SOLVER, FORM, OWN_PROBLEM
    options = [o for o in (*REQUEST, *PARAMS[kind]) if o not in runs_code and o.metavar != "FILE"]
    return {max(option.opts, key=len).removeprefix("--"): option for option in options}


def parse(
    kind: str, query: Iterable[tuple[str, str]], naming: str
) -> tuple[str | None, Request, PictureOptions]:
    """The parameter `naming`, and what the command would make of `--name=value` for each other."""
    options, arguments = {naming: click.Option([f"--{naming}"])} | options_of(kind), []
    flags: dict[str, bool] = {}
    try:
        for key, value in query:
            if (name := key.replace("_", "-")) not in options:
                raise MazescopeError(f"unknown parameter {key!r}; choose from {', '.join(options)}")
            if not options[name].is_flag:
                arguments.append(f"--{name}={value}")
                continue
            is_on = click.BOOL.convert(value or "true", options[name], None)
            if flags.setdefault(name, is_on) != is_on:
                raise MazescopeError(f"{name} is given as true and as false; leave one out")
        arguments += [f"--{name}" for name, is_on in flags.items() if is_on]
        command = Command(kind, params=[*options.values()], add_help_option=False)
        values = command.make_context(kind, arguments).params
        return values[naming], request_from(values), picture_from(values)
    except click.UsageError as error:
        raise Refusal(400, printable(error.format_message())) from None
    except MazescopeError as error:
        raise Refusal(400, str(error)) from None


def describe(kind: str) -> list[dict[str, Any]]:
    """The options as OpenAPI parameters."""
    return [
        parameter(name, option.help or "", _schema(option))
        for name, option in options_of(kind).items()
    ]


def parameter(name: str, about: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"name": name, "in": "query", "description": about, "schema": schema}


def _schema(option: click.Option) -> dict[str, Any]:
    numbers = (name for cls, name in _JSON_TYPES.items() if isinstance(option.type, cls))
    schema: dict[str, Any] = {"type": "boolean" if option.is_flag else next(numbers, "string")}
    if isinstance(option.type, click.Choice):
        schema["enum"] = [str(choice) for choice in option.type.choices]
    return {"type": "array", "items": schema} if option.multiple else schema
