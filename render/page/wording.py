"""The words of the page's scripts, which hold none."""

from core.language import _, pgettext
from core.nouns import NOUNS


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
