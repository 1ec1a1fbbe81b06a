"""The sentences of a verdict that are no mistake or doubt, and how several make one line."""

from collections.abc import Iterable

from core.language import N_, counted

ANSWER_IS_RIGHT = N_("the answer is right, but a step is not")
KEEPS_STATE = N_("{names} is kept from call to call, so only a first call is right")
KEEPS_SOMETHING = N_("something is kept from call to call, so only a first call is right")
MAY_BE_SLOW = N_(
    "it was right on smaller mazes, so it may only be slow (--timeout gives it longer)"
)
SLOW_WHEN_LARGE = N_("it is too slow to be tried on a large maze")
RECURSES = N_(
    "it recurses for each cell, so a large maze passes Python's usual depth of 1,000 calls"
)
TOO_DEEP = N_("it recurses {depth} calls deep here, beyond Python's usual limit of 1,000")
AXES_SWAPPED = N_("cells are written (x,y) here, which is your (row, column) turned round")
CALLED_IN = N_("called in the form {form}")
CHANGES_THE_MAZE = N_("it changes the maze that it is given")
AS_FIRST_WRITTEN = N_("skipped later lines that redefine names it uses")
ONLY_ITS_COST = N_("it returns no path, only its cost")
ONLY_WHETHER = N_("it returns no path, only whether there is one")
ONLY_PRINTS = N_("it prints what it finds and returns nothing; let it return its path as a list")
LEAVES_OUT_THE_GOAL = N_("it leaves out the goal, which can be reached")
TELLS_NO_PATH = N_("it reaches the goal, but tells no path to it")
CARRIES_NO_COSTS = N_("its form carries no costs")


def right_on(count: int, algorithm: str = "") -> str:
    """With an `algorithm`, its takes were right too."""
    if not algorithm:
        return counted("right on {count} input", "right on all {count} inputs", count)
    return counted(
        "right on {count} input, and takes as {algorithm} does",
        "right on all {count} inputs, and takes as {algorithm} does",
        count,
        algorithm=algorithm,
    )


def joined(sentences: Iterable[str]) -> str:
    """One line, with a semicolon after each sentence that is no question.

    >>> joined(["a", "b?", "c"])
    'a; b? c'
    """
    return " ".join(s if s.endswith("?") else f"{s};" for s in sentences).removesuffix(";")
