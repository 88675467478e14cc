"""Figure 4: the flow chart, laid out from Snakemake's rule graph without Graphviz."""

import re
from statistics import mean

import networkx as nx
import numpy as np
from matplotlib.figure import Figure

from sdcnn.figures.style import BLUE, GREY, ORANGE, panels

WIDTH, ROW_HEIGHT = 6.6, 0.6
CLEARANCE = (0.55, 0.17)
"""From a box's centre to just past its sides. All are in inches."""
BENDS = (0.0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.4, -0.4)


def parse_rule_graph(dot: str) -> "nx.DiGraph[str]":
    """Edges that a longer path implies are left out."""
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', dot))
    graph = nx.DiGraph([(names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", dot)])
    graph.remove_node("all")
    return nx.transitive_reduction(graph)


def _layout(graph: "nx.DiGraph[str]") -> dict[str, tuple[float, float]]:
    """One row a generation, each rule placed under the mean of its parents."""
    places: dict[str, tuple[float, float]] = {}
    for depth, generation in enumerate(nx.topological_generations(graph)):
        ordered = sorted(
            sorted(generation),
            key=lambda rule: mean([places[p][0] for p in graph.predecessors(rule)] or [0]),
        )
        for column, rule in enumerate(ordered):
            places[rule] = (column + 0.5) / len(ordered), -depth
    return places


def _bend(places: dict[str, tuple[float, float]], source: str, target: str) -> float:
    """The gentlest arc that passes behind as few other boxes as possible."""
    inches = {rule: np.multiply(place, (WIDTH, ROW_HEIGHT)) for rule, place in places.items()}
    start, end = inches.pop(source), inches.pop(target)
    along, (dx, dy) = np.linspace(0, 1, 50)[:, None], end - start

    def boxes_crossed(bend: float) -> int:
        arc = start + along * (end - start) + 2 * along * (1 - along) * bend * np.array([dy, -dx])
        return sum(bool((abs(arc - box) < CLEARANCE).all(axis=1).any()) for box in inches.values())

    return min(BENDS, key=boxes_crossed)


def flow_chart(dot: str) -> Figure:
    graph = parse_rule_graph(dot)
    places = _layout(graph)
    depth = -min(y for _, y in places.values())
    figure, ((axes,),) = panels(1, size=(WIDTH, ROW_HEIGHT * (depth + 1)))
    boxes = {}
    for rule, place in places.items():
        colour = BLUE if graph.out_degree(rule) else ORANGE
        box = {"boxstyle": "round,pad=0.4", "facecolor": "white", "edgecolor": colour}
        boxes[rule] = axes.text(*place, rule.replace("_", " "), ha="center", va="center", bbox=box)
    for source, target in graph.edges:
        arrow = {
            "arrowstyle": "-|>",
            "color": GREY,
            "linewidth": 0.7,
            "connectionstyle": f"arc3,rad={_bend(places, source, target)}",
            "patchA": boxes[source].get_bbox_patch(),
            "patchB": boxes[target].get_bbox_patch(),
        }
        axes.annotate("", places[target], places[source], arrowprops=arrow, zorder=1)
    axes.set(xlim=(0, 1), ylim=(-depth - 0.4, 0.4))
    axes.axis("off")
    return figure
