"""The comparisons with the peers, as one SVG of bars."""

from collections.abc import Iterator
from statistics import median

from bench.report.results import Result, Results
from bench.report.tables import number

_PROMPT = "p99 under 50 ms · more is better"
_PANELS = (
    ("classes", "players", "Players on one core, in classes of 40", _PROMPT),
    ("parties", "players", "Players on one core, in parties of 8", _PROMPT),
    ("race", "cpu_us", "CPU a move, µs", "250 races of 8 · less is better"),
    ("capacity", "rate", "Moves a second on one core", _PROMPT),
    ("memory", "each_kib", "Memory a connection, KiB", "10,000 seated · less is better"),
    ("spectators", "cpu_us", "CPU a delivered event, µs", "5,000 spectators · less is better"),
)
_LABELS = {
    "playhall": "Playhall, SQLite",
    "playhall-memory": "Playhall, memory",
    "socket.io": "Socket.IO",
    "colyseus": "Colyseus",
    "socket.io-batched": "Socket.IO, batched",
    "colyseus-batched": "Colyseus, batched",
}
_MARGIN, _PANEL_WIDTH, _HEADING, _ROW = 24, 420, 48, 26
_LABEL_WIDTH, _LONGEST_BAR = 140, 200
# The chart brings its own background, so it is legible whatever the page's theme is.
_STYLE = """
svg { --paper: #fff; --ink: #1f2328; --faint: #59636e; --ours: #1a7f37; --theirs: #afb8c1 }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #f0f6fc; --faint: #9198a1; --ours: #2ea043; --theirs: #59636e }
}
text { font: 13px system-ui, sans-serif; fill: var(--ink, #1f2328) }
.title { font-size: 15px; font-weight: 600 }
.note { font-size: 12px; fill: var(--faint, #59636e) }
.paper { fill: var(--paper, #fff) }
.ours { fill: var(--ours, #1a7f37) }
.theirs { fill: var(--theirs, #afb8c1) }
.spread { stroke: var(--ink, #1f2328) }
"""


def chart(results: Results) -> str:
    panels = [panel for panel in _PANELS if panel[0] in results]
    parts, top = [], _MARGIN
    for pair in (panels[at : at + 2] for at in range(0, len(panels), 2)):
        for column, (scenario, figure, title, note) in enumerate(pair):
            parts += [
                f'<g transform="translate({_MARGIN + column * _PANEL_WIDTH} {top})">',
                f'<text class="title" y="14">{title}</text>',
                f'<text class="note" y="32">{note}</text>',
                *_bars(results[scenario], figure),
                "</g>",
            ]
        top += _HEADING + _ROW * max(len(_shown(results[panel[0]])) for panel in pair) + _MARGIN
    width, height = 2 * _PANEL_WIDTH + _MARGIN, top + _MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img">',
            "<title>Playhall beside Socket.IO and Colyseus</title>",
            f"<style>{_STYLE}</style>",
            f'<rect class="paper" width="{width}" height="{height}" rx="8"/>',
            *parts,
            f'<text class="note" x="{_MARGIN}" y="{top}">'
            "A bar is the median. Its line runs from the lowest run to the highest.</text>",
            "</svg>\n",
        ]
    )


def _shown(result: Result) -> list[str]:
    """The manual has this chart, so the baseline is left out."""
    return [contender for contender in result.runs if contender in _LABELS]


def _bars(result: Result, figure: str) -> Iterator[str]:
    runs = {contender: result.values(contender, figure) for contender in _shown(result)}
    scale = _LONGEST_BAR / (max(map(max, runs.values()), default=0) or 1)
    for row, (contender, values) in enumerate(runs.items()):
        y = _HEADING + row * _ROW
        low, middle, high = (max(0, pick(values)) * scale for pick in (min, median, max))
        whose = "ours" if contender.startswith("playhall") else "theirs"
        yield (
            f'<g transform="translate({_LABEL_WIDTH} {y})">'
            f'<text x="-8" y="13" text-anchor="end">{_LABELS[contender]}</text>'
            f'<rect class="{whose}" width="{middle:.1f}" height="18" rx="2"/>'
            f'<path class="spread" d="M{low:.1f} 9H{high:.1f}"/>'
            f'<text x="{high + 6:.1f}" y="13">{number(median(values))}</text></g>'
        )
