"""The query times as an SVG dot chart, on a logarithmic scale."""

import math

SERIES = {
    "index path": ("Index.shortest_path", "#009e73", "M0-6 6 5H-6z"),
    "auto": ("shortest_path", "#0072b2", "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0"),
    "nano-astar": ("nano-astar (C++)", "#d55e00", "M-5-5H5V5H-5z"),
    "python-pathfinding": ("python-pathfinding", "#666666", "M0-7 7 0 0 7-7 0z"),
}
WIDTH, LEFT, RIGHT, TOP, ROW = 760, 140, 730, 48, 30


def draw(times_by_map):
    values = [times[label] for times in times_by_map.values() for label in SERIES]
    low, high = math.floor(math.log10(min(values))), math.ceil(math.log10(max(values)))
    bottom = TOP + ROW * len(times_by_map)

    def x_of(milliseconds):
        return round(LEFT + (RIGHT - LEFT) * (math.log10(milliseconds) - low) / (high - low), 1)

    def mark(label, x, y):
        _, colour, shape = SERIES[label]
        return f'<path transform="translate({x} {y})" d="{shape}" fill="{colour}"/>'

    def text(x, y, words, anchor):
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 50}" '
        'font-family="sans-serif" font-size="13" fill="#222" role="img">',
        "<title>Milliseconds a query on each map of the benchmark set</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for place, (label, (name, _, _)) in enumerate(SERIES.items()):
        x = 50 + place * 175
        parts += [mark(label, x, 22), text(x + 12, 26, name, "start")]
    for power in range(low, high + 1):
        x = x_of(10**power)
        parts.append(f'<path d="M{x} {TOP}V{bottom}" stroke="#ccc"/>')
        parts.append(text(x, bottom + 18, f"{10**power:,g}", "middle"))
    for place, (name, times) in enumerate(times_by_map.items()):
        y = TOP + ROW * place + ROW // 2
        parts.append(f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#eee"/>')
        parts.append(text(LEFT - 12, y + 4, name, "end"))
        parts += [mark(label, x_of(times[label]), y) for label in SERIES]
    caption = "milliseconds a query, rule no-cut (left is faster)"
    parts.append(text((LEFT + RIGHT) // 2, bottom + 40, caption, "middle"))
    return "\n".join([*parts, "</svg>\n"])
