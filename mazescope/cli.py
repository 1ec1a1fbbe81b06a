"""The one command. It mounts the others, and imports each only when it is run."""

import gc
import os
from importlib import import_module
from typing import Any

import click

from core.cli.running import CONTEXT, run
from render.kinds import KINDS

_PICTURES = ("gif", "png", "svg", "pdf", "frames", "video")
_GROUPS = {
    "Watch": {
        "explore": ("tui.cli", "Watch a search in the terminal (the default)."),
        "solve": ("mazescope.commands.solve", "Print the maze with its path or marks."),
        "compare": ("mazescope.commands.compare", "Print a table of all strategies."),
    },
    "Draw": {name: ("render.cli", KINDS[name].summary) for name in _PICTURES},
    "Teach": {
        **{name: ("render.cli", KINDS[name].summary) for name in KINDS if name not in _PICTURES},
        "worksheet": ("render.worksheet.cli", "Make trace sheets for a class, with their key."),
        "playground": ("render.playground.cli", "Write a page in which students write a search."),
        "serve": ("render.service.cli", "Serve pages and pictures over HTTP."),
        "check": ("mazescope.classroom.cli", "Judge students' solvers."),
    },
    "Mazes": {
        "list": ("mazescope.commands.listing", "List the bundled mazes, strategies and formats."),
        "generate": ("mazescope.commands.generate", "Make a maze."),
        "convert": ("mazescope.commands.convert", "Write a maze in another format."),
    },
}
COMMANDS = {name: row for group in _GROUPS.values() for name, row in group.items()}
"""Each with its module and its summary."""
_OWN_OPTIONS = ("-h", "--help", "--version")


class FrontDoor(click.Group):
    """A group in which anything that names no command is for the explorer."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        module = import_module(COMMANDS[name][0])
        found = [module.command_for(KINDS[name])] if name in KINDS else vars(module).values()
        return next(each for each in found if isinstance(each, click.Command) and each.name == name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, COMMANDS))
        for heading, group in _GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(widest), row[1]) for name, row in group.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        from core.cli.command import complete_maze

        if incomplete.startswith("-"):
            return click.Command.shell_complete(self, ctx, incomplete)
        commands = [
            CompletionItem(name, help=summary)
            for name, (_, summary) in COMMANDS.items()
            if name.startswith(incomplete)
        ]
        mazes = complete_maze(incomplete)
        return commands + [maze for maze in mazes if maze.type == "plain" or not commands]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == ["help"]:
            args = [*args[1:2], "--help"]
        if args and args[0] in (*COMMANDS, *_OWN_OPTIONS):
            return super().parse_args(ctx, args)
        if ctx.resilient_parsing:  # the shell is completing a word, perhaps the command
            return super().parse_args(ctx, args and ["explore", *args])
        if args and args[0].isalpha() and not os.path.exists(args[0]):
            from difflib import get_close_matches

            if close := get_close_matches(args[0], COMMANDS, n=1, cutoff=0.65):
                ctx.fail(f"{args[0]!r} is no command and no maze; did you mean {close[0]}?")
        return super().parse_args(ctx, ["explore", *args])


@click.group(cls=FrontDoor, context_settings=CONTEXT, subcommand_metavar="[MAZE | COMMAND ...]")
@click.version_option(package_name="mazescope", message="%(prog)s %(version)s")
def mazescope() -> None:
    """See a search think. MAZE is a file, a bundled name, or - for standard input.

    \b
    Examples:
      mazescope                                    explore a bundled maze
      mazescope my-maze.txt -s astar               explore your own
      mazescope gif random-maze race.gif -s bfs -s astar
      mazescope slides romania astar.pdf -s astar
      mazescope generate wilson 20x12 maze.txt --loops 0.1
      mazescope check submissions --report report
    """


def main() -> None:
    gc.set_threshold(50_000)  # imports make no garbage, so looking for some only delays them
    run(mazescope, "mazescope")
