"""The words of the page's own markup and scripts. Neither holds any."""

from core.language import _, pgettext
from core.nouns import NOUNS


def for_markup() -> dict[str, str]:
    """By the names of their fields."""
    return {
        "unplayable": _(
            "This page plays a search. It needs JavaScript, and a browser from 2023 or later."
        ),
        "run": pgettext("noun", "Run"),
        "legend_name": _("Legend"),
        "playback": _("Playback"),
        "first": _("First step"),
        "home_key": pgettext("key", "Home"),
        "back": _("Step back"),
        "play": _("Play"),
        "play_or_pause": _("Play or pause"),
        "space_key": pgettext("key", "Space"),
        "forward": _("Step forward"),
        "last": _("Last step"),
        "end_key": pgettext("key", "End"),
        "step": _("Step"),
        "speed": _("Steps a second"),
        "speed_keys": _("+ and -"),
        "practice": _("Practice"),
        "progress": _("Steps done"),
        "reveal": _("Show me"),
        "again": _("Start again"),
        "todo": _("Todo list"),
        "code": _("Code"),
        "rules": _("Rules"),
        "zoom_in": _("Zoom in"),
        "show_all": _("Show all"),
        "described": _("The sentence and the todo list describe each step."),
    }


def for_scripts(noun: str) -> dict[str, str]:
    """By the names that `say` in data.js takes. It fills in their fields."""
    return {
        "play": _("Play"),
        "pause": _("Pause"),
        "position": _("{step} of {last}"),
        "next": _("next"),
        "empty": _("empty"),
        # Translators: a script fills in these numbers, so one form must suit them all
        "more": pgettext("any number", "{count} more"),
        "race": pgettext("any number", "Step {step}: {ended} of {all} searches ended."),
        "question": _(NOUNS[noun].question),
        "right": _("Right."),
        "wrong": _("No: {reason}"),
        "tie": _("{reason} This costs no point: pick again."),
        "several": _("{name} has several entries: pick one of them in the todo list."),
        "left": _("This entry is no longer in the todo list."),
        "score": _("Score {points} of {steps}"),
        "done": _("Done. Your score is {points} of {steps}."),
    }
