"""The report, in Markdown."""

from collections.abc import Iterable, Sequence
from statistics import median

from bench.report.results import SATURATED_PERCENT, Result, Results
from bench.report.targets import TARGETS, TIE, Target
from bench.scenarios.registry import SCENARIOS
from bench.scenarios.scenario import Scenario

_SATURATED = " ⚠"


def report(results: Results) -> str:
    targets = [_judge(t, results[t.scenario]) for t in TARGETS if t.scenario in results]
    parts = [
        "## Targets",
        _table(
            ("Scenario", "Figure", "Playhall", "Against", "Ratio", "Target", "Verdict"), targets
        ),
        f"A ratio to the better peer that is within {TIE:.0%} of its target is a tie. Figures are "
        f"medians, with the lowest and highest run in brackets.{_SATURATED} marks figures for "
        f"which the load generator's own core was at least {SATURATED_PERCENT}% busy.",
    ]
    for name, result in results.items():
        parts += _section(SCENARIOS[name], result)
    parts += ["## Machine", *dict.fromkeys(result.machine for result in results.values())]
    return "\n\n".join(parts)


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 99.95 else f"{value:.3g}"


def _judge(target: Target, result: Result) -> Sequence[str]:
    limit = f"{'≥' if target.at_least else '≤'} {target.limit:g}{'×' if target.against else ''}"
    involved = (target.of, *target.against)
    own = against = ratio = ""
    if reading := target.read(result):
        own, verdict = number(reading.own), target.verdict(reading.value)
        if reading.baseline:
            name, value = reading.baseline
            against, ratio = f"{number(value)} ({name})", f"{reading.value:.2f}×"
        if result.at_ceiling(target.of):
            own = f"≥ {own}"
            verdict = verdict if reading.value >= target.limit else "unknown: the search ran out"
        if any(map(result.saturated, involved)):
            verdict += _SATURATED
    else:
        verdict = "failed" if any(name in result.faults for name in involved) else "not run"
    return target.scenario, target.words, own, against, ratio, limit, verdict


def _section(scenario: Scenario, result: Result) -> list[str]:
    rows = [
        [
            contender + (_SATURATED if result.saturated(contender) else ""),
            *(_spread(result.values(contender, figure)) for figure in scenario.columns),
        ]
        for contender in result.runs
    ]
    return [
        f"## {scenario.title}",
        _table(("", *scenario.columns.values()), rows),
        *(f"**{contender} failed:** {fault}." for contender, fault in result.faults.items()),
        result.conditions,
    ]


def _spread(values: Sequence[float]) -> str:
    if len(values) < 2:
        return "".join(map(number, values))
    return f"{number(median(values))} ({number(min(values))}–{number(max(values))})"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
