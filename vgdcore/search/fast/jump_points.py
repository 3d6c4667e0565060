"""Jump point search: A* over the cells at which a canonical path is forced to turn."""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import pairwise

from vgdcore.messages.jobs import Progress
from vgdcore.route import Route, Statistics
from vgdcore.search.fast.canonical import NO_ARRIVAL
from vgdcore.search.fast.dead_ends import DeadEnds, dead_ends_for
from vgdcore.search.fast.jumps import find_jumps
from vgdcore.search.query import Expansion, Query, Searching, route_for, trace_back
from vgdcore.search.reach import Flood
from vgdcore.search.trails import direct_legs, direct_trail, is_open

# One expansion can scan from side to side, so a larger board has fewer between pauses.
_STEPS_BETWEEN_PAUSES = 1 << 17
# The dead ends are closed once searches have wasted an expansion on one node in this many.
_RENT_PER_EXPANSION = 128
# Reopening them along this many steps of a path, and jumping there, is as slow as one expansion.
# So where corridors are wide and jumps long, nothing is wasted and they stay open.
_STEPS_PER_EXPANSION = 2


def jump_point_search(query: Query) -> Searching:
    board, source, target, watched = query.board, query.source, query.target, query.watched
    jumps = yield from board.table(find_jumps)
    reopened: bytes | bytearray = jumps.surroundings
    if dead_ends := (yield from dead_ends_for(query)):
        reopened = yield from dead_ends.surroundings_for(source, target)
    remembered, scan = jumps.remembered, jumps.scan
    stride, (longer, shorter) = board.stride, board.open_prices
    has_diagonals = board.diagonals != "never"
    target_y, target_x = divmod(target, stride)
    from_east, from_west, from_south, from_north = jumps.sight(target)
    goal_side = Flood(board, target)
    between_pauses = 1 + _STEPS_BETWEEN_PAUSES // (board.width + board.height + 128)

    cost_so_far, came_from = {source: 0}, {source: source}
    # (f, h, node, arrival, cost, dx, dy): of equal f, the node nearer the goal comes first.
    h, (dx, dy) = board.open_distance(source, target), board.apart(target, source)
    frontier = [(h, h, source, NO_ARRIVAL, 0, dx, dy)]
    expanded = 0
    improved: list[tuple[int, int]] = []
    while frontier:
        f, h, node, arrival, cost, dx, dy = heappop(frontier)
        if cost > cost_so_far[node]:
            continue
        expanded += 1
        # Jumps ignore the goal. Instead, the first node with an open run to it ends the search:
        # that path's length is the node's f, and no f on the frontier is less.
        # The last leg is along a row if this is above 0, and else along a column.
        last_leg = abs(dx) - abs(dy) if has_diagonals else -abs(dy)
        if last_leg > 0:
            in_sight = last_leg < (from_west if dx < 0 else from_east)
        else:
            in_sight = -last_leg < (from_north if dy < 0 else from_south)
        if in_sight and is_open(board, node, direct_legs(board, node, target)):
            if node != target:
                came_from[target], cost_so_far[target] = node, f
                expanded += 1
                if watched:
                    yield Expansion(node, [(target, f)])
            if watched:
                yield Expansion(target, [])
            waypoints = pairwise(trace_back(came_from, target))
            trail = b"".join([direct_trail(board, before, after) for before, after in waypoints])
            wasted = expanded - len(trail) // _STEPS_PER_EXPANSION
            board.pay_rent(DeadEnds.find, wasted * _RENT_PER_EXPANSION)
            stats = Statistics("jps", expanded, len(cost_so_far))
            return route_for(query, trail, stats)
        if (successors := remembered.get(node * 16 + arrival)) is None:
            successors = scan(node, arrival)
        for point, direction, jump_cost in successors:
            new_cost = cost + jump_cost
            if new_cost < cost_so_far[point] if point in cost_so_far else reopened[point]:
                cost_so_far[point] = new_cost
                came_from[point] = node
                dx, dy = point % stride - target_x, point // stride - target_y
                # This is `open_distance`, without the time of a call.
                x, y = dx if dx > 0 else -dx, dy if dy > 0 else -dy
                h = x * longer + y * shorter if x > y else y * longer + x * shorter
                heappush(frontier, (new_cost + h, h, point, direction, new_cost, dx, dy))
                if watched:
                    improved.append((point, new_cost))
        if watched:
            yield Expansion(node, improved)
            improved = []
        if expanded % between_pauses == 0:
            if not watched and goal_side.shuts_out(source, 1 + between_pauses // 16):
                break
            yield Progress(expanded, board.width * board.height)
    board.pay_rent(DeadEnds.find, expanded * _RENT_PER_EXPANSION)
    return Route(None, [], Statistics("jps", expanded, len(cost_so_far)))
