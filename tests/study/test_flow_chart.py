import numpy as np
import pytest
from matplotlib.path import Path

from sdcnn.study.figures.flow import flow_chart


@pytest.mark.parametrize("seed", range(5))
def test_no_arrow_passes_behind_a_box(seed):
    rng = np.random.default_rng(seed)
    edges = [(rng.integers(max(1, n - 5), n), n) for n in range(2, 16) for _ in range(2)]
    nodes = "".join(f'{n}[label = "rule_{n}"];\n' for n in range(1, 16))
    dot = '0[label = "all"];\n15 -> 0\n' + nodes + "".join(f"{a} -> {b}\n" for a, b in edges)
    figure = flow_chart(dot)
    figure.draw_without_rendering()
    (axes,) = figure.axes
    assert len(axes.texts) == 15
    assert len(axes.patches) >= 14
    for arrow in axes.patches:
        line = Path(arrow.get_path().to_polygons(arrow.get_transform(), closed_only=False)[0])
        for label in axes.texts:
            assert not line.intersects_bbox(label.get_window_extent(), filled=False)
