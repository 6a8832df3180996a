"""A line chart as SVG, so that the benchmarks need only Python's own library."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

COLOURS = ("#0b62d6", "#d55e00", "#009e73", "#777777")
LEFT, RIGHT, TOP, BOTTOM = 50, 520, 30, 290


def line_chart(xs: Sequence[int], curves: Mapping[str, Sequence[float]], x_title: str, y_title: str) -> str:
    """For up to four curves between 0 and 1."""
    ys = [y for curve in curves.values() for y in curve]
    tenths = range(math.floor(10 * min(ys)), math.ceil(10 * max(ys)) + 1)

    def across(x: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * (x - xs[0]) / (xs[-1] - xs[0]))

    def up(y: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (10 * y - tenths[0]) / (tenths[-1] - tenths[0]))

    def text(x: int, y: int, words: object, anchor: str = "middle", colour: str = "#333") -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="620" height="340" font-family="sans-serif" '
        'font-size="13"><rect width="620" height="340" fill="white"/>',
        text(10, 16, y_title, "start"),
        text((LEFT + RIGHT) // 2, BOTTOM + 40, x_title),
        *(text(across(x), BOTTOM + 20, x) for x in xs),
    ]
    for y in (tenth / 10 for tenth in tenths):
        parts.append(f'<path d="M{LEFT} {up(y)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 8, up(y) + 4, y, "end"))
    for place, (name, curve) in enumerate(curves.items()):
        points = " ".join(f"{across(x)},{up(y)}" for x, y in zip(xs, curve, strict=True))
        parts.append(f'<polyline points="{points}" fill="none" stroke="{COLOURS[place]}" stroke-width="2"/>')
        parts.append(text(RIGHT + 14, TOP + 20 * (place + 1), name, "start", COLOURS[place]))
    return "\n".join([*parts, "</svg>\n"])
