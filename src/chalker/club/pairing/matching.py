"""The cheapest way to put a whole field into pairs."""

from collections.abc import Mapping


def cheapest_pairs(size: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Pair as many of 0 to `size` - 1 as can be, at the least cost. Only listed pairs may meet.

    The pairs come in order, each with its lower number first.
    """
    import rustworkx

    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)
