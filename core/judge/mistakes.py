"""What the judge finds, as data. Each kind of mistake and of doubt stands with its sentence.

Several sentences make one line, so none has a capital or a full stop.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from core.language import N_, N_plural, _, ngettext, number, whole
from core.solvers.adjacency import State, state_name


class Kind(Enum):
    # What came back is not what was asked for.
    NOT_A_PATH = N_("you return {text}, not a list of cells (or None for no path)")
    NOT_CELLS = N_("you return {text}, not a set of cells")
    NOT_PATHS = N_("you return {text}, not a dict from each cell to its path")
    KEY_IS_NO_CELL = N_("your dict has the key {text}, which is no cell")
    VALUE_IS_NO_PATH = N_("your path to {state} is {text}, not a list of cells")
    ONLY_A_CLAIM = N_("you find {end}, but do not return the path to it")
    # A path
    NO_PATH = N_("you return no path to {end}, though there is one")
    PATH_TO_NOWHERE = N_("you find a path to {end}, but there is none, so return None")
    EMPTY = N_("your path to {end} is empty; it should begin with {other}")
    EMPTY_AND_CUT_OFF = N_(
        "your path to {end} is empty; leave out the cells that cannot be reached"
    )
    BACKWARDS = N_("your path to {end} is backwards; it should begin at {other}")
    WRONG_BEGINNING = N_("your path to {end} begins at {state}, not at the source {other}")
    WRONG_END = N_("your path to {end} ends at {state}")
    ON_A_WALL = N_("your path to {end} steps on {state}, which is a wall")
    OUTSIDE = N_("your path to {end} steps on {state}, which is outside the maze")
    NO_NODE = N_("your path to {end} steps on {state}, which is no node")
    TWICE_IN_A_ROW = N_("your path to {end} has {state} twice in a row")
    THROUGH_A_WALL = N_("your path to {end} goes through a wall from {other} to {state}")
    DIAGONAL = N_("your path to {end} goes diagonally from {other} to {state}")
    JUMP = N_("your path to {end} jumps from {other} to {state}")
    TOO_LONG = N_plural(
        "your path to {end} has {got} moves; {least} is enough",
        "your path to {end} has {got} moves; {least} are enough",
    )
    TOO_DEAR = N_("your path to {end} costs {got}; the cheapest costs {least}")
    WRONG_COST = N_("by your answer, {end} is {got} away; it is {least}")
    NOT_ITS_COST = N_("your path to {end} costs {least}, but you return the cost {got}")
    # An answer for all cells
    INCLUDES_CUT_OFF = N_("your cells include {state}, which cannot be reached from {other}")
    LEAVES_OUT = N_("your cells leave out {state}, which can be reached")
    LEAVES_OUT_SOURCE = N_("your answer leaves out {state}, the source itself")
    LACKS_PATH = N_("you have no path to {state}, which can be reached")
    VISITS_TWICE = N_("you visit {state} twice; is it marked as visited in time?")
    # A script's marks
    MARKS_CUT_OFF = N_("you mark {state}, which cannot be reached from the start")
    UNMARKED = N_("you leave no mark on {state}, which can be reached")
    ARROW_AT_A_WALL = N_("your arrow {text} on {state} points at a wall")
    ARROW_REVERSED = N_(
        "your arrow {text} on {state} points at a wall; is it reversed? It should point to {other}"
    )
    ARROW_ON_THE_START = N_("you overwrite the start {state} with an arrow; S must stay")
    ARROWS_IN_A_CIRCLE = N_("your arrows from {state} run in a circle, not to S")
    NO_ARROW = N_("{state} is marked {text!r}, not with an arrow")
    START_NOT_ZERO = N_("you mark the start {state} {text!r}; count from 0")
    WRONG_DISTANCE = N_("you mark {state} {text!r}, but its distance from the start is {least}")
    DETOUR = N_("its distances are not always the shortest: {state} is marked {got}, not {least}")
    # A step of the search
    TAKES_UNREACHED = N_("step {step} takes {state}, which nothing taken leads to")
    NOT_NEWEST = N_(
        "step {step} takes {state}, whereas dfs would go deeper, from {end} to {other}; "
        "does it take the newest entry?"
    )
    NOT_OLDEST = N_(
        "step {step} takes {state}, at depth {got}; bfs would first take {other}, at depth "
        "{least}; does it take the oldest entry?"
    )
    NOT_CHEAPEST = N_(
        "step {step} takes {state}, whose cost is {got}; dijkstra would first take {other}, at "
        "{least}; does it take the cheapest entry?"
    )
    NOT_NEAREST = N_(
        "step {step} takes {state}, whose estimate is {got}; greedy would first take {other}, at "
        "{least}; is its priority the estimate alone?"
    )
    NOT_LOWEST_SUM = N_(
        "step {step} takes {state}, whose cost + estimate is {got}; astar would first take "
        "{other}, at {least}; is your estimate another one?"
    )
    NOT_LOWEST_PRIORITY = N_(
        "step {step} takes {state}, whose priority is {got}, while {other} waits with {least}; "
        "is the list still in order after every change?"
    )
    ESTIMATE_MISSING = N_(
        "step {step} takes {state}, whose cost + estimate is {got}; astar would first take "
        "{other}, at {least}; it saves no takes, so does its priority include the estimate?"
    )
    ESTIMATE_TOO_HIGH = N_(
        "at step {step}, {state} has the priority {got}, though the whole way to the goal is only "
        "{least}; the estimate is too high"
    )
    GIVES_UP = N_(
        "it stops after step {step}, while {state} still waits; is there a limit, or a `return` "
        "inside the loop?"
    )
    MISSED_NEIGHBOUR = N_("step {step} takes {other}, and its neighbour {state} is never added")
    MISSED_CHEAPER_PATH = N_(
        "step {step} finds a cheaper way to {state}, through {other}, for {least} and not {got}; "
        "your list keeps only the old cost"
    )
    PRIORITY_NOT_LOWERED = N_(
        "step {step} finds a cheaper way to {state}, through {other}, for {least} and not {got}, "
        "but lists it with no lower priority; what goes into a priority?"
    )
    TAKES_GOAL_EARLY = N_(
        "step {step} takes the goal while {state} still waits, which is on a cheaper path; is the "
        "estimate too high, or is it not the lowest cost + estimate that is taken?"
    )
    STALE_PARENT = N_(
        "step {step} adds {state} from {other}, but your path comes to it from elsewhere; "
        "does its parent always go with its best cost?"
    )
    GOAL_TEST_ON_ADDING = N_(
        "step {step} ends the search on seeing the goal from {state}; test for the goal when you "
        "take it, since a cheaper way may still be waiting"
    )
    IGNORES_COSTS = N_("it counts {got} for that path, so does it add what each move costs?")
    EXPONENTIAL = N_(
        "its takes grow exponentially: on an open {got}x{got} maze {text}; is a cell that was "
        "taken before expanded again?"
    )
    # An estimate
    NO_ESTIMATE = N_("your estimate for {state} is {text}, not a number of 0 or more")
    INADMISSIBLE = N_(
        "your estimate for {state} is {got}, but its cheapest path to a goal costs {least}"
    )
    SAVES_NO_TAKES = N_(
        "your estimate is admissible, but saves nothing: astar takes {got} with it, and {least} "
        "without"
    )


class Doubt(Enum):
    """Why a verdict is `unsure`, and what would settle it."""

    COSTS = N_(
        "costs are not judged, as it was called without any; --form with a form that has costs "
        "would settle that"
    )
    NO_PATH = N_("no path comes back; under --form one must, and that would settle it")
    TAKES = N_(
        "its todo list could not be seen, so only its answers are judged; "
        "--function {name}={exercise} would ask for no more than those"
    )
    ESTIMATES = N_(
        "it was given neither cells nor estimates; --form would settle what it must work with"
    )
    FORM = N_("but its form is a guess; --form would settle it")
    ENDS = N_(
        "but the order of its ends may be meant that way; --form would settle it, as the start "
        "then comes first"
    )
    SIZE = N_("but it may be meant for mazes of one size; --form would settle it")
    KEPT = N_("but it may be meant to be called only once; --form would settle it")
    NOT_LOADED = N_(
        "but it needs a module, a file or an input that is not here; install that, or list it "
        "under `provided` in an --assignment"
    )
    STOPPED = N_(
        "but Mazescope stopped top-level code that it may need, at a limit that no option raises; "
        "shorten the skipped statement and check it again, or mark it by hand"
    )
    CASE = N_("its form cannot hold {case}; --form with one that can would settle it")
    OURS = N_("that is no fault of the code; check it again, or mark it by hand")


@dataclass(frozen=True)
class Mistake:
    """Each kind fills the fields that its sentence names."""

    kind: Kind
    state: State | None = None
    """Where it shows."""
    other: State | None = None
    """The other end of the move, or the state that should have come first."""
    end: State | None = None
    """Of the path in question."""
    got: float = 0
    least: float = 0
    """The solver's number, and the right one."""
    text: str = ""
    """A mark, or what was returned."""
    step: int | None = None
    stops: bool = False
    """An illegal move, or nonsense: nothing after it is replayed."""

    def __str__(self) -> str:
        message = self.kind.value
        if self.kind in (Kind.NOT_CELLS, Kind.NOT_PATHS) and self.text == "None":
            message = N_("you return nothing; is `return` missing?")
        count = int(self.least)
        sentence = (
            _(message) if isinstance(message, str) else ngettext(message[0], message[1], count)
        )
        states = {name: state_name(getattr(self, name)) for name in ("state", "other", "end")}
        numbers = {"got": number(self.got), "least": number(self.least)}
        return sentence.format(**states, **numbers, text=self.text, step=whole(self.step or 0))


def joined(sentences: Iterable[str]) -> str:
    """One line, with a semicolon after each sentence that is no question.

    >>> joined(["a", "b?", "c"])
    'a; b? c'
    """
    return " ".join(s if s.endswith("?") else f"{s};" for s in sentences).removesuffix(";")
