"""Name a mistake only on strong evidence. A wrong diagnosis is worse than none."""

from itertools import islice

from shark.kit.judge.problem import Case, Mistake, Variant
from shark.kit.judge.trials import Examiner, Trial

SPREAD_CASES = 20  # taken evenly from the small cases
CONFIRMING_CASES = 12  # on which the suspected mistake gives a wrong answer
NO_OVERFLOW = 10**8  # above this, a mistake's answer in Java or C++ may have overflowed


def diagnose(examiner: Examiner, failure: Trial) -> tuple[Mistake, Variant] | None:
    """The one mistake, and its variant, whose answers are the program's on every case tried."""
    problem = examiner.problem
    cases = problem.small_cases()
    suspects = [(m, variant) for m in problem.mistakes for variant in m.variants]

    def fits(run: Variant, trial: Trial) -> bool:
        answer = run(*trial.case).answer
        return trial.says(answer) or answer > NO_OVERFLOW

    def goes_wrong(run: Variant, case: Case) -> bool:
        answer = run(*case).answer
        return answer != problem.solve(*case) and answer <= NO_OVERFLOW

    def still_fitting(trial: Trial) -> list[tuple[Mistake, Variant]]:
        return [(m, variant) for m, variant in suspects if fits(variant, trial)]

    if failure.before or failure.case not in cases:
        return None  # every catalogued mistake fails a small case
    suspects = still_fitting(failure)
    stride = len(cases) // SPREAD_CASES
    spread = examiner.trials(cases[::-stride])
    while suspects and (trial := next(spread, None)):
        suspects = still_fitting(trial)

    for mistake, run in list(suspects):
        confirming = (case for case in reversed(cases) if goes_wrong(run, case))
        trials = examiner.trials(islice(confirming, CONFIRMING_CASES))
        while (mistake, run) in suspects and (trial := next(trials, None)):
            suspects = still_fitting(trial)
    return suspects[0] if len({mistake.id for mistake, _ in suspects}) == 1 else None
