"""Each table's and figure's title and caption, in the paper's order and then ours."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Caption:
    title: str
    text: str
    columns: str = ""
    """Those of a table's TSV that are printed."""

    @property
    def in_full(self) -> str:
        return f"{self.title}. {self.text}"


GROUPS = (
    "B is the basic features, PP the phi and psi angles, E the energy groups and F the "
    "propensity factors."
)
METHODS = (
    "S- marks SMOTE, and RUS- random undersampling. DCNN is the network, SVM a support vector "
    "machine and RF a random forest."
)
POOLED = "Training and test chains are pooled. No model uses these values."
FIRST_SEED = "Each curve is from a method's first seed."
SCORES = "sn sp acc mcc auc auprc"


def _paper_methods(title: str) -> Caption:
    return Caption(title, f"{METHODS} All read B+F+PP+E. {GROUPS}", f"data method {SCORES}")


CAPTIONS = {
    "figures/figure1": Caption(
        "Figure 1. Backbone angles at binding residues",
        "Predicted phi and psi in 24 bins: the share of binding residues less that of the "
        f"others. {POOLED}",
    ),
    "figures/figure2": Caption(
        "Figure 2. Energy groups",
        f"Each amino acid's frequency in positive windows less that in negative ones. {POOLED}",
    ),
    "figures/figure3": Caption(
        "Figure 3. Propensity factors",
        f"An amino acid's share in a class of residues, over its share of all. {POOLED}",
    ),
    "figures/figure4": Caption(
        "Figure 4. The S-DCNN method",
        f"Orange steps are fitted, on a fold's fit chains alone. {GROUPS}",
    ),
    "tables/table1": Caption(
        "Table 1. S-DCNN by feature set",
        f"{GROUPS} Only the tuned network has the paper's layers, filters and batch size.",
        f"data features tuned {SCORES}",
    ),
    "figures/figure5": Caption(
        "Figure 5. The network's settings",
        "Cross-validated scores with 95% intervals, from one seed, varying one setting at a "
        "time about the paper's optimum. AUPRC needs no threshold.",
    ),
    "tables/figure5": Caption(
        "The scores in Figure 5",
        "One setting is varied at a time, about the paper's optimum.",
        "data varied layers filters batch sn mcc auprc mcc_gain",
    ),
    "tables/table2": _paper_methods("Table 2. Resampling and classifiers"),
    "figures/figure6": Caption(
        "Figure 6. ROC curves of the classifiers after SMOTE", f"{METHODS} {FIRST_SEED}"
    ),
    "tables/table3": _paper_methods("Table 3. The second benchmark"),
    "tables/table4": _paper_methods("Table 4. The third benchmark"),
    "figures/figure7": Caption("Figure 7. S-DCNN's ROC curves on the other benchmarks", FIRST_SEED),
    "tables/claims": Caption(
        "Verdicts on the paper's claims",
        "A difference is supported or contradicted only if its intervals for MCC and AUPRC both "
        "exclude 0, on the same side. A published score is reproduced if it lies within our "
        "interval, unless calling nothing does as well. A threshold trades Sn for Sp and ACC, so "
        f"none says much alone. Intervals are not corrected for their number. {GROUPS}",
        "claim data measure estimate auprc_gain floor verdict",
    ),
    "tables/audit": Caption(
        "The audit",
        "S-DCNN under our protocol, and under protocols that leak on purpose. The leaky rows "
        "measure leaks, not prediction. In a probe no row binds: Sn is the share of SMOTE's "
        "blends of held-out non-binding rows that is called binding, and 100 less Sp that of "
        "the real rows.",
        "data protocol sn sp mcc auc auprc mcc_gain",
    ),
    "figures/audit": Caption(
        "The audit's scores",
        "Cross-validated MCC with 95% intervals. The orange protocols leak on purpose.",
    ),
    "tables/table5": Caption(
        "Table 5. Heads on a language model",
        "Each of ours is trained on one benchmark alone, and only those rows were measured "
        "here. Uses names the language model, and any input besides the sequence. Quoted "
        "figures are from the comparison tables in the repositories dldxzx/RGTsite and "
        "fengzhen01/UniPLBind, and published logs are the result files in "
        "dlwocks31/MultiviewATPBind. UniPLBind's test counts padding as non-binding residues.",
        "data method uses mcc auc auprc source",
    ),
    "figures/table5_curves": Caption("Table 5's ROC and precision-recall curves", FIRST_SEED),
    "figures/speed": Caption(
        "Accuracy against speed",
        "The speeds are from the project's benchmark, on the hardware that is named, not from "
        "this run.",
    ),
    "tables/identity": Caption(
        "Test scores by identity to the nearest training chain",
        "A relative here is a training chain that phmmer aligns over half of the shorter chain, "
        "with an E-value under 0.001, at any identity. The lowest bands show what to expect for "
        "a new family.",
        "data method identity chains sn mcc auc auprc",
    ),
    "tables/*_scores": Caption(
        "Every method on *",
        "All have the same chains, folds and protocol.",
        "data method sn sp mcc auc auprc mcc_gain",
    ),
    "figures/*_curves": Caption("ROC and precision-recall curves on *", FIRST_SEED),
    "tables/*_ligands": Caption(
        "Each ligand of *",
        "Cross-validated scores.",
        "method ligand chains sn mcc auc auprc calibration_error",
    ),
    "tables/shipped": Caption(
        "The shipped models, for ATP",
        "Scores are the residues' own, but for the default calls, which count only the sites "
        "that are called.",
        "data method chains mcc auc auprc default_mcc calibration_error",
    ),
    "figures/reliability": Caption(
        "The shipped models' calibration", "Residues that score above 0.1, in bins of 0.1."
    ),
    "tables/ligands": Caption(
        "The shipped models, by ligand",
        "Cross-validated scores, with families held out whole.",
        "method ligand chains sn mcc auc auprc calibration_error",
    ),
    "tables/site_calls": Caption(
        "Which proteins are given an ATP site",
        "Shares in held-out families, under default settings, and without the judge of sites.",
    ),
    "tables/confusion": Caption(
        "Which ligands are confused with which",
        "Of the held-out binders of one ligand, the share that is given a site for each.",
    ),
    "tables/first_pass": Caption(
        "What the first pass saves and costs",
        "In held-out families: the share of whole proteins' residues that stops under the gate, "
        "the shares of whole proteins and of PDB chains with a site that lose it, and the fall "
        "in the chains' MCC, for residue scores and for default calls.",
    ),
    "tables/added_data": Caption(
        "What the added data brings",
        "With it come a wider head and less dropout. Chains and folds are the same.",
        "method training_data chains sn mcc auc auprc mcc_gain",
    ),
    "tables/local_structure": Caption(
        "The predictor of local structure",
        "On unseen chains: three-state accuracy, the correlation of accessibility, and the "
        "angles' mean errors in degrees.",
    ),
}


def _key(path: Path) -> tuple[str, str]:
    """Its key in CAPTIONS, and the data set that a star there stands for."""
    own, (dataset, _, kind) = f"{path.parent.name}/{path.stem}", path.stem.rpartition("_")
    return (own, "") if own in CAPTIONS else (f"{path.parent.name}/*_{kind}", dataset)


def caption_of(path: Path) -> Caption:
    key, dataset = _key(path)
    caption = CAPTIONS[key]
    return Caption(caption.title.replace("*", dataset), caption.text, caption.columns)


def place_of(path: Path) -> tuple[int, str]:
    key, dataset = _key(path)
    return list(CAPTIONS).index(key), dataset
