import pandas as pd
import pytest

from sdcnn.study.config import complete_config
from sdcnn.study.plan import Study
from sdcnn.study.tables.claims import floors, gain_verdict, score_verdict
from sdcnn.study.tables.literature import paper_figures
from sdcnn.study.tables.printing import write_table
from sdcnn.study.tables.score_tables import with_other_tools

ABOVE, ACROSS, BELOW = (0.1, 0.2), (-0.1, 0.2), (-0.2, -0.1)


def test_a_verdict_needs_mcc_and_auprc_to_agree():
    pairs = (ABOVE, ABOVE), (BELOW, BELOW), (ABOVE, ACROSS), (ACROSS, BELOW), (ABOVE, BELOW)
    assert [gain_verdict(*p) for p in pairs] == ["supported", "contradicted", *["undecided"] * 3]


def test_a_score_that_calling_nothing_matches_is_not_reproduced():
    verdicts = [score_verdict(published, 0.2, 0.3) for published in (0.1, 0.25, 0.5)]
    assert verdicts == ["exceeded", "reproduced", "not reached"]
    # 20 of 40 binding residues are found, with 48 false calls among 960 others.
    floor = floors({"sn": 50, "sp": 95, "acc": 93.2})["acc"]
    assert floor == pytest.approx(96)
    assert score_verdict(96.5, 95.5, 97, floor) == "no better than calling nothing"
    assert score_verdict(96.5, 96.2, 97, floor) == "reproduced"


@pytest.mark.parametrize(
    ("train", "test", "published"),
    [("ATP-388", "ATP-41", 0.585), ("ATP-388", "ATP-50", None), ("mine.csv", "ATP-41", None)],
)
def test_published_figures_stand_only_beside_their_own_data(train, test, published):
    row = {"method": "s-dcnn", "trained_on": train, "scored_on": test}
    row |= {"dataset": "d", "evaluation": "test", "data": test}
    assert paper_figures(row)["paper_mcc"] == published
    table = with_other_tools(pd.DataFrame([row]), [row], {"s-dcnn": "sequence"})
    assert table["method"].str.contains("E2EATP").any() == bool(published)


def test_what_gets_a_verdict_has_three_seeds_but_for_figure_5(root):
    benchmark = {"train": "ATP-260", "test": "ATP-29", "methods": ["s-dcnn", "rus-dcnn", "s-rf"]}
    datasets = {
        "judged": benchmark | {"analyses": ["table1", "table2", "figure5", "claims"]},
        "plain": {"train": "ATP-388", "analyses": ["table4"]},
    }
    study = Study(complete_config({"datasets": datasets}, root / "config.yaml"))
    counts = {
        name: {len({study.seed_of(model) for model in row["models"]}) for row in study.rows(name)}
        for name in ("table1", "table2", "figure5", "table4")
    }
    assert counts == {"table1": {3}, "table2": {3, 10}, "figure5": {1}, "table4": {1}}
    assert {row["data"] for row in study.rows("table2")} == {"ATP-260, CV", "ATP-29"}


def test_a_printed_table_has_the_papers_figure_under_ours_and_keeps_text_as_text(tmp_path):
    scores = {"mcc": 0.25, "mcc_low": 0.2, "mcc_high": 0.3, "sn": 31.26, "seeds": 3}
    rows = [
        {"data": "ATP-29", "method": "s-dcnn", "paper_mcc": 0.5031, **scores},
        {"data": "ATP-29", "method": r"a|b_\input{x}", **scores},
    ]
    (tmp_path / "tables").mkdir()
    tsv, markdown, latex = (tmp_path / f"tables/table2.{form}" for form in ("tsv", "md", "tex"))
    write_table(pd.DataFrame(rows), tsv, markdown, latex)
    title, _, header, _, ours, papers, other, _, caption = markdown.read_text().splitlines()
    assert [" ".join(line.split()) for line in (header, ours, papers)] == [
        "| Method | Sn | MCC |",
        "| S-DCNN | 31.3 | 0.250 (0.200 to 0.300) |",
        "| as published | | 0.5031 |",
    ]
    assert (title[:10], r"a\|b" in other) == ("# Table 2.", True)
    assert "PP the phi and psi angles" in caption and "Data: ATP-29." in caption
    assert r"\toprule" in latex.read_text() and r"\input{" not in latex.read_text()
    assert list(pd.read_csv(tsv, sep="\t")) == list(rows[0])


def test_a_caption_names_the_baseline_only_where_a_gain_is_shown(tmp_path):
    (tmp_path / "tables").mkdir()
    files = [tmp_path / f"tables/mine_scores.{form}" for form in ("tsv", "md", "tex")]
    first = {"method": "s-dcnn", "mcc": 0.25}
    write_table(pd.DataFrame([first]), *files)
    assert "gain" not in files[1].read_text()
    second = {"method": "fast", "mcc": 0.6, "versus": "s-dcnn", "mcc_gain": 0.35}
    write_table(pd.DataFrame([first, second]), *files)
    assert "from the baseline (S-DCNN)." in files[1].read_text()
