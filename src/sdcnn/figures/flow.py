"""Figure 4: the flow chart, laid out from Snakemake's rule graph without Graphviz."""

import re
from statistics import mean

import networkx as nx
from matplotlib.figure import Figure

from sdcnn.figures.style import BLUE, GREY, ORANGE, panels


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


def flow_chart(dot: str) -> Figure:
    graph = parse_rule_graph(dot)
    places = _layout(graph)
    depth = -min(y for _, y in places.values())
    figure, ((axes,),) = panels(1, size=(6.6, 0.6 * (depth + 1)))
    boxes = {}
    for rule, place in places.items():
        colour = BLUE if graph.out_degree(rule) else ORANGE
        box = {"boxstyle": "round,pad=0.4", "facecolor": "white", "edgecolor": colour}
        boxes[rule] = axes.text(*place, rule.replace("_", " "), ha="center", va="center", bbox=box)
    for source, target in graph.edges:
        skips_rows = places[source][1] - places[target][1] > 1
        arrow = {
            "arrowstyle": "-|>",
            "color": GREY,
            "linewidth": 0.7,
            "connectionstyle": f"arc3,rad={0.2 * skips_rows}",
            "patchA": boxes[source].get_bbox_patch(),
            "patchB": boxes[target].get_bbox_patch(),
        }
        axes.annotate("", places[target], places[source], arrowprops=arrow, zorder=1)
    axes.set(xlim=(0, 1), ylim=(-depth - 0.4, 0.4))
    axes.axis("off")
    return figure
