"""Every sentence of a verdict. Several make one line, so none has a capital or a full stop."""

from collections.abc import Iterable

from core.judge.mistakes import Doubt, Kind, Mistake
from core.language import N_, _, counted, ngettext, number
from core.solvers.adjacency import state_name

_MISTAKES = {
    Kind.NOT_A_PATH: N_("you return {text}, not a list of cells (or None for no path)"),
    Kind.NOT_CELLS: N_("you return {text}, not a set of cells"),
    Kind.NOT_PATHS: N_("you return {text}, not a dict from each cell to its path"),
    Kind.KEY_IS_NO_CELL: N_("your dict has the key {text}, which is no cell"),
    Kind.VALUE_IS_NO_PATH: N_("your path to {state} is {text}, not a list of cells"),
    Kind.ONLY_A_CLAIM: N_("you find {end}, but do not return the path to it"),
    Kind.NO_PATH: N_("you return no path to {end}, though there is one"),
    Kind.PATH_TO_NOWHERE: N_("you find a path to {end}, but there is none, so return None"),
    Kind.EMPTY: N_("your path to {end} is empty; it should begin with {other}"),
    Kind.EMPTY_AND_CUT_OFF: N_(
        "your path to {end} is empty; leave out the cells that cannot be reached"
    ),
    Kind.BACKWARDS: N_("your path to {end} is backwards; it should begin at {other}"),
    Kind.WRONG_BEGINNING: N_("your path to {end} begins at {state}, not at the source {other}"),
    Kind.WRONG_END: N_("your path to {end} ends at {state}"),
    Kind.ON_A_WALL: N_("your path to {end} steps on {state}, which is a wall"),
    Kind.OUTSIDE: N_("your path to {end} steps on {state}, which is outside the maze"),
    Kind.NO_NODE: N_("your path to {end} steps on {state}, which is no node"),
    Kind.TWICE_IN_A_ROW: N_("your path to {end} has {state} twice in a row"),
    Kind.THROUGH_A_WALL: N_("your path to {end} goes through a wall from {other} to {state}"),
    Kind.DIAGONAL: N_("your path to {end} goes diagonally from {other} to {state}"),
    Kind.JUMP: N_("your path to {end} jumps from {other} to {state}"),
    Kind.TOO_DEAR: N_("your path to {end} costs {got}; the cheapest costs {least}"),
    Kind.WRONG_COST: N_("by your answer, {end} is {got} away; it is {least}"),
    Kind.INCLUDES_CUT_OFF: N_("your cells include {state}, which cannot be reached from {other}"),
    Kind.LEAVES_OUT: N_("your cells leave out {state}, which can be reached"),
    Kind.LEAVES_OUT_SOURCE: N_("your answer leaves out {state}, the source itself"),
    Kind.LACKS_PATH: N_("you have no path to {state}, which can be reached"),
    Kind.VISITS_TWICE: N_("you visit {state} twice; is it tested again when it is taken?"),
    Kind.MARKS_CUT_OFF: N_("you mark {state}, which cannot be reached from the start"),
    Kind.UNMARKED: N_("you leave no mark on {state}, which can be reached"),
    Kind.ARROW_AT_A_WALL: N_("your arrow {text} on {state} points at a wall"),
    Kind.ARROW_REVERSED: N_(
        "your arrow {text} on {state} points at a wall; is it reversed? It should point to {other}"
    ),
    Kind.ARROW_ON_THE_START: N_("you overwrite the start {state} with an arrow; S must stay"),
    Kind.ARROWS_IN_A_CIRCLE: N_("your arrows from {state} run in a circle, not to S"),
    Kind.NO_ARROW: N_("{state} is marked {text!r}, not with an arrow"),
    Kind.START_NOT_ZERO: N_("you mark the start {state} {text!r}; count from 0"),
    Kind.WRONG_DISTANCE: N_(
        "you mark {state} {text!r}, but its distance from the start is {least}"
    ),
    Kind.TAKES_UNREACHED: N_("step {step} takes {state}, which nothing taken leads to"),
    Kind.NOT_NEWEST: N_(
        "step {step} takes {state}, whereas dfs would go deeper, from {end} to {other}; "
        "does it take the newest entry?"
    ),
    Kind.NOT_OLDEST: N_(
        "step {step} takes {state}, at depth {got}; bfs would first take {other}, at depth "
        "{least}; does it take the oldest entry?"
    ),
    Kind.NOT_CHEAPEST: N_(
        "step {step} takes {state}, whose cost is {got}; dijkstra would first take {other}, at "
        "{least}; does it take the cheapest entry?"
    ),
    Kind.NOT_NEAREST: N_(
        "step {step} takes {state}, whose estimate is {got}; greedy would first take {other}, at "
        "{least}; is its priority the estimate alone?"
    ),
    Kind.NOT_LOWEST_SUM: N_(
        "step {step} takes {state}, whose cost + estimate is {got}; astar would first take "
        "{other}, at {least}"
    ),
    Kind.NOT_LOWEST_PRIORITY: N_(
        "step {step} takes {state}, whose priority is {got}, while {other} waits with {least}; "
        "is the list still in order after every change?"
    ),
    Kind.ESTIMATE_MISSING: N_(
        "step {step} takes {state}, whose cost + estimate is {got}; astar would first take "
        "{other}, at {least}; it saves no takes, so does its priority include the estimate?"
    ),
    Kind.ESTIMATE_TOO_HIGH: N_(
        "at step {step}, {state} has the priority {got}, though the whole way to the goal is only "
        "{least}; the estimate is too high"
    ),
    Kind.MISSED_NEIGHBOUR: N_(
        "step {step} takes {other}, and its neighbour {state} is never added"
    ),
    Kind.MISSED_CHEAPER_PATH: N_(
        "step {step} finds a cheaper way to {state}, through {other}, for {least} and not {got}; "
        "your list keeps only the old cost"
    ),
    Kind.STALE_PARENT: N_(
        "step {step} adds {state} from {other}, but your path comes to it from elsewhere; "
        "does its parent always go with its best cost?"
    ),
    Kind.GOAL_TEST_ON_ADDING: N_(
        "step {step} ends the search on seeing the goal from {state}; test for the goal when you "
        "take it, since a cheaper way may still be waiting"
    ),
    Kind.IGNORES_COSTS: N_("it counts {got} for that path, so does it add what each move costs?"),
    Kind.EXPONENTIAL: N_(
        "its takes grow exponentially: on an open {got}x{got} maze {text}; is a cell that was "
        "taken before expanded again?"
    ),
}
_DOUBTS = {
    Doubt.COSTS: N_(
        "costs are not judged, as it was called without any; --form with a form that has costs "
        "would settle that"
    ),
    Doubt.NO_PATH: N_("no path comes back; under --form one must, and that would settle it"),
    Doubt.TAKES: N_(
        "its todo list could not be seen, so only its answers are judged; "
        "--function {name}={exercise} would ask for no more than those"
    ),
    Doubt.ESTIMATES: N_(
        "it was given neither cells nor estimates; --form would settle what it must work with"
    ),
    Doubt.FORM: N_("but its form is a guess; --form would settle it"),
    Doubt.ENDS: N_(
        "but the order of its ends may be meant that way; --form would settle it, as the start "
        "then comes first"
    ),
    Doubt.SIZE: N_("but it may be meant for mazes of one size; --form would settle it"),
    Doubt.KEPT: N_("but it may be meant to be called only once; --form would settle it"),
    Doubt.NOT_LOADED: N_(
        "but it needs a module, a file or an input that is not here; install that, or list it "
        "under `provided` in an --assignment"
    ),
    Doubt.CASE: N_("its form cannot hold {case}; --form with one that can would settle it"),
}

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
TOO_DEEP = N_("it recurses {depth:,} calls deep here, beyond Python's usual limit of 1,000")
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


def mistake_words(mistake: Mistake) -> str:
    if mistake.kind is Kind.TOO_LONG:
        sentence = ngettext(
            "your path to {end} has {got} moves; {least} is enough",
            "your path to {end} has {got} moves; {least} are enough",
            int(mistake.least),
        )
    elif mistake.kind in (Kind.NOT_CELLS, Kind.NOT_PATHS) and mistake.text == "None":
        sentence = _("you return nothing; is `return` missing?")
    else:
        sentence = _(_MISTAKES[mistake.kind])
    return _filled(sentence, mistake)


def detour_words(detour: Mistake) -> str:
    sentence = _("its distances are not always the shortest: {state} is marked {got}, not {least}")
    return _filled(sentence, detour)


def doubt_words(doubt: Doubt, **fields: str) -> str:
    return _(_DOUBTS[doubt]).format(**fields)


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


def _filled(sentence: str, mistake: Mistake) -> str:
    states = {name: state_name(getattr(mistake, name)) for name in ("state", "other", "end")}
    numbers = {"got": number(mistake.got), "least": number(mistake.least)}
    return sentence.format(**states, **numbers, text=mistake.text, step=f"{mistake.step or 0:,}")
