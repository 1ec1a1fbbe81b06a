"""Correct, with a path spelt as one string."""

import heapq


def ucs(graph, start, goal):
    heap, done = [(0, start)], set()
    while heap:
        cost, word = heapq.heappop(heap)
        if word[-1] == goal:
            return cost, word
        if word[-1] not in done:
            done.add(word[-1])
            for near, toll in graph[word[-1]]:
                heapq.heappush(heap, (cost + toll, word + near))
    return None
