"""BOJ 2206 the slow and sure way: take out each wall in turn, and search the plain maze."""
rows, columns = map(int, input().split())
cells = {(r, c): mark for r in range(rows) for c, mark in enumerate(input())}


def cells_on_route(broken):
    count = {(0, 0): 1}
    waiting = [(0, 0)]
    for r, c in waiting:
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near not in count and (near == broken or cells.get(near) == "0"):
                count[near] = count[r, c] + 1
                waiting.append(near)
    return count.get((rows - 1, columns - 1))


walls = [place for place, mark in cells.items() if mark == "1"]
print(min(filter(None, map(cells_on_route, [None] + walls)), default=-1))
