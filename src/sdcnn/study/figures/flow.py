"""Figure 4: the flow chart, laid out from Snakemake's rule graph without Graphviz."""

import re
from itertools import pairwise
from statistics import mean

import networkx as nx
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch
from matplotlib.path import Path

from sdcnn.study.figures.style import BLUE, GREY, ORANGE, panels

WIDTH, ROW_HEIGHT = 6.6, 0.62
"""In inches."""
LANE_WIDTH = 0.3
"""Of the space that a rule takes in its row."""
HALF_BOX = 0.19
"""In rows."""


def parse_rule_graph(dot: str) -> "nx.DiGraph[str]":
    """Edges that a longer path implies are left out."""
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', dot))
    graph = nx.DiGraph([(names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", dot)])
    graph.remove_node("all")
    return nx.transitive_reduction(graph)


def _routes(graph: "nx.DiGraph[str]") -> list[list[str]]:
    """Each arrow's stops. It has a lane of its own in each row it passes, so no box hides it."""
    depth = {rule: n for n, row in enumerate(nx.topological_generations(graph)) for rule in row}
    return [
        [a, *(f"{a} to {b}, {n}" for n in range(depth[a] + 1, depth[b])), b]
        for a, b in sorted(graph.edges)
    ]


def _layout(graph: "nx.DiGraph[str]", routes: list[list[str]]) -> dict[str, tuple[float, int]]:
    """One row a generation, each stop placed under the mean of its parents."""
    stops: nx.DiGraph[str] = nx.DiGraph()
    for route in routes:
        nx.add_path(stops, route)
    places: dict[str, tuple[float, int]] = {}
    for depth, row in enumerate(map(sorted, nx.topological_generations(stops))):
        row.sort(key=lambda stop: mean([places[p][0] for p in stops.predecessors(stop)] or [0]))
        widths = [1 if stop in graph else LANE_WIDTH for stop in row]
        for column, stop in enumerate(row):
            places[stop] = (sum(widths[:column]) + widths[column] / 2) / sum(widths), -depth
    return places


def _curve(places: list[tuple[float, int]]) -> Path:
    """Straight down within rows, and sideways only between them."""
    points = [(places[0][0], places[0][1] - HALF_BOX)]
    for (above, _), (x, y) in pairwise(places):
        points += [(above, y + 0.5), (x, y + 0.62), (x, y + HALF_BOX), (x, y - HALF_BOX)]
    codes = [Path.MOVETO, *[Path.CURVE4, Path.CURVE4, Path.CURVE4, Path.LINETO] * (len(places) - 1)]
    return Path(points[:-1], codes[:-1])


def flow_chart(dot: str) -> Figure:
    graph = parse_rule_graph(dot)
    routes = _routes(graph)
    places = _layout(graph, routes)
    depth = -min(y for _, y in places.values())
    figure, ((axes,),) = panels(1, size=(WIDTH, ROW_HEIGHT * (depth + 1)))
    for rule in sorted(graph):
        colour = BLUE if graph.out_degree(rule) else ORANGE
        box = {"boxstyle": "round,pad=0.4", "facecolor": "white", "edgecolor": colour}
        axes.text(*places[rule], rule.replace("_", " "), ha="center", va="center", bbox=box)
    for route in routes:
        curve = _curve([places[stop] for stop in route])
        axes.add_patch(
            FancyArrowPatch(path=curve, arrowstyle="-|>", mutation_scale=7, color=GREY, lw=0.7)
        )
    axes.set(xlim=(0, 1), ylim=(-depth - 0.4, 0.4))
    axes.axis("off")
    return figure
