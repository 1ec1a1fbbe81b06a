"""The judge on every one-place slip in correct solvers. With a number, on every so-manyth."""

import sys
from collections import Counter

from benchmarks.harness import figure
from tests.core.judge.mutation import mutants, truth

BRUTE_FORCE_INPUTS = 1500


def main() -> None:
    tally = Counter[tuple[str, str]]()
    step = int(sys.argv[1]) if sys.argv[1:] else 1
    for number, mutant in enumerate(list(mutants())[::step]):
        known, finding = truth(mutant, BRUTE_FORCE_INPUTS), mutant.verdict(declared=number % 2 == 0)
        verdict = "fail" if finding.verdict in ("wrong", "crash", "timeout") else finding.verdict
        tally[known, verdict] += 1
        if (known, verdict) in (
            ("wrong", "pass"),
            ("right", "fail"),
            ("other", "fail"),
        ):  # the last is to be read
            print(f"{known}, {mutant.exercise}, {mutant.form}: {mutant.change}\n    {finding}")
    for (known, verdict), count in sorted(tally.items()):
        figure(f"Mutants that are {known}, with the verdict {verdict}", count, "")
    figure("False passes", tally["wrong", "pass"], "", at_most=0)
    figure("False fails", tally["right", "fail"], "", at_most=0)


if __name__ == "__main__":
    main()
