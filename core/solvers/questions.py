"""Jobs that ask a user's code for plain values, and not for a search."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from reprlib import repr as brief
from typing import Any

from core.solvers.answers import Values
from core.solvers.exceptions import failure_of
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.code import StudentCode
from core.solvers.loading.program import Limit


@dataclass(frozen=True)
class Question(SolverJob):
    @abstractmethod
    def put_to(self, code: StudentCode, limit: Limit) -> Result:
        """Called in the process that has the code."""


@dataclass(frozen=True)
class EstimatesOf(Question):
    """A number for each state, or else what came in its place as text, or else a failure."""

    states: Sequence[Any] = ()

    def put_to(self, code: StudentCode, limit: Limit) -> Result:
        values: list[Any] = []
        function = code.target(code.load({}))[1]
        try:
            with limit(self.seconds):
                for state in self.states:
                    value = function(state)
                    values.append(float(value) if isinstance(value, Real) else brief(value))
        except BaseException as error:
            return Result(Values(values), failure_of(error, code, function))
        return Result(Values(values))
