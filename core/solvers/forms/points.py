"""How well one trial's answer speaks for a form.

It must not excuse a mistake. A path that is backwards shows the form as well as a right one, and
is judged later.
"""

from itertools import pairwise

from core.solvers.adjacency import Adjacency, State
from core.solvers.answers import Answer, Claim, Reached
from core.solvers.forms.answer_format import RESULT, AnswerFormat
from core.solvers.tasks import Wanted

PATH = 9
STORED_PATH = 8  # left in an attribute, an argument or a global
NEAR_PATH = 7  # backwards, or without an end
PARENTS = 6
ENDS = 4  # open cells, from the start to the goal
COST = 3
FOUND = 2
STATES = 1


def points_for(answer: Answer, how: AnswerFormat, adjacency: Adjacency) -> int:
    """Of a solver that goes to the goal, or visits all that it can."""
    if isinstance(answer, Claim):
        if answer.cost is None:
            return FOUND
        return COST if answer.cost == adjacency.cheapest.get(adjacency.goal) else 0
    if isinstance(answer, Reached):
        # Only a loop lets a search come to a state twice. Else the list is not of its visits.
        reached = adjacency.fewest_moves.keys()
        has_loop = sum(map(len, adjacency.moves.values())) >= 2 * len(reached)
        is_plain = has_loop or len(answer.states) == len(reached)
        return FOUND if is_plain and set(answer.states) == reached else 0
    if not isinstance(answer, list) or not answer:
        return 0
    returned = how.keys[0] == RESULT
    if adjacency.is_path(answer):
        return PARENTS if how.reading == "parents" else PATH if returned else STORED_PATH
    if adjacency.path_meant(answer):
        return NEAR_PATH if how.reading in ("states", "nodes") else 0
    if not returned or how.reading != "states" or len(answer) < 2:
        return 0
    ends = {answer[0], answer[-1]} == {adjacency.start, adjacency.goal}
    return ENDS if ends and adjacency.moves.keys() >= set(answer) else STATES


def points_for_all_cells(answer: Answer, wanted: Wanted, adjacency: Adjacency) -> int:
    """Of a solver that answers for every cell, as in the courses."""
    if isinstance(answer, dict):
        legal = [
            end for end, path in answer.items() if path[-1:] == [end] and _walks(path, adjacency)
        ]
        is_whole = len(legal) == len(answer) and adjacency.goal in answer
        return PATH if is_whole else ENDS if len(legal) > 1 else 0
    states = answer.states if isinstance(answer, Reached) else []
    reached = adjacency.fewest_moves.keys() & set(states)
    if adjacency.goal in reached and reached == set(states):
        return PATH if wanted is Wanted.CELLS or adjacency.is_path(states) else COST
    return STATES if len(reached) > 1 else 0


def _walks(path: list[State], adjacency: Adjacency) -> bool:
    legal = all(there in adjacency.moves.get(here, ()) for here, there in pairwise(path))
    return legal and path[0] == adjacency.start
