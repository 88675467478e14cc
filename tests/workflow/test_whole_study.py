"""Every rule of `all`, on a synthetic study, without the benchmark files."""

import io
import json
import re
import shutil

import pandas as pd
import pytest

import sdcnn
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.analyses import ANALYSES
from sdcnn.study.config import complete_config
from sdcnn.study.plan import Study

METHODS = ["s-dcnn", "dcnn", "rus-dcnn", "s-svm", "s-rf", "fast", "balanced", "accurate"]
TRAINING = {"train_classifier", "train_head", "audit_fold"}


@pytest.fixture(scope="module")
def study(new_study):
    study = new_study(
        METHODS,
        ANALYSES,
        sources={"local_folders": []},
        network={
            "training": {"max_epochs": 4},
            "untuned": {"layers": 3, "filters": 16, "batch": 64},
            "sweep": {"layers": [3], "filters": [16], "batch": [32, 64]},
        },
        feature_sets=["B", "B+F+PP+E"],
        undersampling_draws=2,
        verdict_seeds=1,
        forest_trees=20,
        heads={
            "balanced": {"encoder": "35M", "layers": [6]},
            "accurate": {"encoder": "35M", "layers": [6], "partners": ["fast"]},
        },
        predict={"inputs": {"mine": "mine.fa"}, "model": "fast", "shards": 3},
    )
    study.run("all", "publish", "--cores", "2")
    return study


def table(study, name):
    return pd.read_csv(study.folder / f"results/tables/{name}.tsv", sep="\t")


def test_every_method_finds_the_planted_motifs(study):
    scores = table(study, "synthetic_scores")
    assert scores[["evaluation", "method"]].values.tolist() == [
        [e, m] for e in ("cv", "test") for m in METHODS
    ]
    assert (scores["auc"] > 0.7).all()
    assert ((scores["auc_low"] <= scores["auc"]) & (scores["auc"] <= scores["auc_high"])).all()
    assert scores["paper_mcc"].isna().all()


def test_tables_hold_their_rows(study):
    assert table(study, "table1")["features"].tolist() == ["B", "B+F+PP+E", "B+F+PP+E"]
    assert set(table(study, "table2")["method"]) == set(METHODS[:5])
    assert set(table(study, "table2")["tracks"]) == {"builtin"}
    assert set(table(study, "table5")["method"]) == {"s-dcnn", *METHODS[5:]}
    assert table(study, "audit")["protocol"].str.startswith("leaky").sum() == 7
    assert len(table(study, "claims")) == 2 + 2 * 4 + 1
    assert len(table(study, "synthetic_nearest")) == len(study.test)
    assert len(study.results("figures/*.pdf")) == len(study.results("figures/*.png")) == 11


def test_undersampling_is_the_mean_of_its_draws(study):
    draws = study.results("scores/synthetic/*.rus.*.cv.tsv").values()
    first, second = (pd.read_csv(io.BytesIO(draw), sep="\t")["auc"][0] for draw in draws)
    reported = table(study, "table2").query("method == 'rus-dcnn' and evaluation == 'cv'")
    assert reported["auc"].item() == pytest.approx((first + second) / 2, abs=1e-5)


@pytest.mark.parametrize(
    ("method", "model"), [("s-dcnn", "cnn.B+F+PP+E.smote.3-16-32"), ("accurate",) * 2]
)
def test_a_bundle_predicts_what_the_workflow_scored(study, method, model):
    loaded = sdcnn.load_model(study.folder / f"results/bundles/synthetic.{method}.sdcnn")
    residues, summary = sdcnn.predict({chain.id: chain.sequence for chain in study.test}, loaded)
    scored = read_predictions(study.folder / f"results/predictions/synthetic/{model}.test.tsv.gz")
    assert residues["probability"].values == pytest.approx(scored["probability"].values, abs=1e-4)
    assert loaded.threshold == pytest.approx(scored["threshold"][0])
    assert summary["atp_probability"].isna().all()
    assert summary["templates"].str.contains("synthetic").any() == (method == "accurate")


def test_held_out_and_test_labels_change_nothing_that_any_method_fits(study, new_study):
    """The folds are held fixed by planting them, newer than what they are made from."""
    twin, folds = new_study(**study.config), study.folder / "results/folds"
    twin.shuffle_labels(json.loads((folds / "synthetic.json").read_text())[0]["held_out"])
    shutil.copytree(study.folder / "results/embeddings", twin.folder / "results/embeddings")
    twin.run("results/alignments/synthetic.npz", "--cores", "2")
    shutil.copytree(folds, twin.folder / "results/folds", copy_function=shutil.copyfile)
    plan = Study(complete_config(study.config | {"datasets": {}}, study.workflow / "config.yaml"))
    fitted = study.results("features/*/fold0.npz")
    for method in plan.methods:
        fitted |= study.results(f"*/synthetic/{plan.models(method)[0]}/fold0.*")
    assert sum(name.endswith(".tsv.gz") for name in fitted) == len(METHODS) == len(plan.methods)
    twin.run(*fitted, "results/features/synthetic/fold1.npz", "--cores", "2")
    assert twin.results("folds/*") == study.results("folds/*")
    assert [name for name in fitted if (twin.folder / name).read_bytes() != fitted[name]] == []
    assert twin.results("features/*/fold1.npz") != study.results("features/*/fold1.npz")


def test_a_second_run_does_nothing_and_a_setting_reruns_only_its_models(study):
    assert study.pending("all") == set()
    study.configure(head_training={"max_epochs": 5})
    assert study.pending("all") & TRAINING == {"train_head"}
    study.configure(bootstrap_replicates=60)
    assert study.pending("all") & {"scores", *TRAINING} == {"scores"}
    study.configure()


@pytest.mark.parametrize(
    ("module", "addition", "reruns", "retrains"),
    [
        ("study/figures/style.py", "EDITED = 1", {"curve_figure"}, set()),
        ("inference/paper_features.py", "# A comment.", set(), set()),
        ("core/files.py", "EDITED = 1", set(), set()),
        ("encoders/graph.py", "EDITED = 1", {"fetch_encoder", "embed"}, TRAINING),
        (
            "methods/paper/fused.py",
            "EDITED = 1",
            {"score_table"},
            {"train_classifier", "audit_fold"},
        ),
    ],
)
def test_editing_a_module_reruns_what_depends_on_it(study, module, addition, reruns, retrains):
    file = study.workflow / "src/sdcnn" / module
    original = file.read_text()
    file.write_text(f"{original}{addition}\n")
    pending = study.pending("all")
    file.write_text(original)
    assert (pending & TRAINING, pending >= reruns, bool(pending)) == (retrains, True, bool(reruns))


def test_one_table_needs_only_its_own_models(study):
    needed = study.pending("table4", "--forceall")
    assert needed & {*TRAINING, "bundle", "curve_figure"} == {"train_classifier"}


def test_sharded_prediction_equals_the_command(study, cli):
    text = "".join(f">same\n{chain.sequence}\n" for chain in study.test[:2])
    (study.folder / "mine.fa").write_text(text)
    study.run("predict", "--cores", "2")
    expected = cli("predict", "-", "--model", "fast", input=text).stdout
    assert (study.folder / "results/predict/mine.residues.tsv").read_text() == expected


def test_report(study):
    study.run("all", "--report", "report.html")
    page = (study.folder / "report.html").read_text()
    for caption_setting_or_version in ("leak on purpose", "Every setting of this", "tensorflow=="):
        assert caption_setting_or_version in page


def test_all_is_published_in_the_same_call_and_then_verified(study):
    published = study.folder / "results/reference"
    titles = re.findall(r"^## (\w+ \d)\.", (published / "README.md").read_text(), re.MULTILINE)
    assert "".join(title[0] + title[-1] for title in titles) == "F1F2F3F4T1F5T2F6T3T4F7T5"
    predictions = read_predictions(published / "predictions/synthetic.s-dcnn.tsv.gz")
    assert list(predictions) == ["id", "position", "probability"]
    assert json.loads((published / "provenance.json").read_text())["tables/table4.tsv"]["seed"] == 1
    assert (published / "folds/synthetic.json").read_bytes() == (
        study.folder / "results/folds/synthetic.json"
    ).read_bytes()
    first = study.results("reference/*/*")
    study.run("publish", "--cores", "1")
    assert study.results("reference/*/*") == first

    reference = shutil.copytree(published, study.workflow / "results/reference") / "tables"
    (reference / "seed_spread.tsv").write_text("evaluation\tmetric\ttolerance\ntest\tmcc\t0.05\n")
    study.run("verify", "--cores", "1")
    changed = table(study, "table4").assign(mcc=lambda scores: scores["mcc"] - 0.06)
    changed.to_csv(reference / "table4.tsv", sep="\t", index=False)
    assert "table4.tsv: synthetic test s-dcnn: mcc" in study.run(
        "verify", "--cores", "1", fails=True
    )
