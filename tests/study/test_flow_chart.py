from itertools import combinations

from sdcnn.study.figures.flow import flow_chart


def test_the_boxes_have_the_methods_figures_and_do_not_overlap():
    figure = flow_chart(layers=4, filters=8, batch=32)
    figure.draw_without_rendering()
    boxes = [text for text in figure.axes[0].texts if text.get_text()]
    words = " ".join(box.get_text() for box in boxes)
    for fact in (
        "17 residues",
        "B (133)",
        "PP (76)",
        "250 features",
        "SMOTE",
        "4 blocks",
        "8 filt",
    ):
        assert fact in words
    frames = [box.get_bbox_patch().get_window_extent() for box in boxes]
    assert not any(a.overlaps(b) for a, b in combinations(frames, 2))
