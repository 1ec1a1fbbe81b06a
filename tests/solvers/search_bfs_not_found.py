"""Correct. With no options it is found by its name."""

def search_bfs(graph, start, goal):
    ways = {start: [start]}
    todo = [start]
    while todo:
        here = todo.pop(0)
        if here == goal:
            return ways[here]
        for near in graph[here]:
            if near not in ways:
                ways[near] = ways[here] + [near]
                todo.append(near)
    return None
