# The study. Unknown keys are refused, and a key left out takes the value shown here.
# A file given with --configfile is laid over this one. See docs/workflow.md.

seed: 1

# Each data set gets folds, a table, curves and bundles for its `methods`, and its `analyses`.
# Set one to null to leave it out. docs/own-data.md shows how to add yours.
#   train, test  a published set's name, a file of labelled chains, or structures (a folder, or a
#                list of files); `test` is optional
#   methods      s-dcnn, dcnn, rus-dcnn, s-svm, s-rf, fast, balanced, accurate, or an outside one
#   analyses     table1 to table5, figure1 to figure3, figure5 to figure7, audit, claims
#   ligand       what binds, such as ATP, or a list; needed if the files have sites for several
#   ligand_codes the codes in the files that count as it, such as [ATP, ANP], or for a list of
#                ligands {ATP: [ATP, ANP]}; default: its name
#   split        `family` keeps related chains in one fold; the paper splits by `chain`
#   read_u_as    U (selenocysteine), or M where the files use U for selenomethionine
datasets:
  atp289:
    train: ATP-260
    test: ATP-29
    split: chain
    methods: [s-dcnn, dcnn, rus-dcnn, s-svm, s-rf, fast, balanced, accurate]
    analyses: [table1, table2, table5, figure1, figure2, figure3, figure5, figure6, audit, claims]
  atp221:
    train: ATP-221
    test: ATP-50
    split: chain
    methods: [s-dcnn, fast, balanced, accurate]
    analyses: [table3, table5, figure7, claims]
  atp388:
    train: ATP-388
    test: ATP-41
    split: chain
    methods: [s-dcnn, fast, balanced, accurate]
    analyses: [table4, table5, figure7, claims]

sources:
  # Searched before anything is downloaded, for paths such as s-dcnn/dataset.rar.
  local_folders: [../shared/data]

folds:
  count: 5
  # Of each fold's training part. It decides early stopping, calibration and the threshold.
  validation_fraction: 0.1
  # With `split: family`, chains this identical over half of the shorter one share a fold.
  family_identity: 0.3

local_structure:
  # The source of each track: builtin (our predictor), anglor or netsurfp3.
  tracks: {ss3: builtin, rsa: builtin, phi: builtin, psi: builtin}
  anglor:
    # ANGLOR's data folder, with one folder a chain.
    folder: anglor
    # Run in that folder with a chain's name added, such as [perl, /opt/ANGLOR/ANGLOR.pl].
    # Leave it empty to import folders that are already there.
    command: []
    # Jobs that share the chains.
    shards: 8
  # NetSurfP-3 CSV files that together cover every chain.
  netsurfp3: []

network:
  # The paper's optimum, and the settings of Table 1's other rows.
  tuned: {layers: 3, filters: 16, batch: 32}
  untuned: {layers: 2, filters: 16, batch: 64}
  training: {learning_rate: 0.001, max_epochs: 60, patience: 3}
  # Figure 5 varies one of these at a time about `tuned`.
  sweep:
    layers: [1, 2, 3, 4, 5, 6]
    filters: [2, 4, 8, 16, 32, 64, 128]
    batch: [2, 4, 8, 16, 32, 64, 128]

# Table 1's rows: basic features, propensity factors, phi and psi, and energy groups.
feature_sets: [B, B+PP, B+E, B+F, B+F+PP, B+F+E, B+F+PP+E]
# Each draw has its own seed, for the rows that are kept and for training.
undersampling_draws: 10
# In a data set that lists `claims`, the paper's other models are each trained with this many
# seeds, but for Figure 5's.
verdict_seeds: 3
forest_trees: 500

# The language model methods: an ESM-2 checkpoint, the layers that the head reads, the methods
# whose heads are averaged with it, and whether the labels of similar training chains are added.
heads:
  fast: {encoder: 35M, layers: [8, 10, 12], partners: [], templates: false}
  balanced: {encoder: 150M, layers: [21, 24, 27], partners: [], templates: false}
  accurate: {encoder: 650M, layers: [18, 25, 31], partners: [fast, balanced], templates: true}
# `dropout` is that of the encoder's features. Hidden units are dropped half as often.
head_training: {units: 128, dropout: 0.4, learning_rate: 0.002, max_epochs: 20, patience: 3}

# Your own methods, which a data set can then list. See docs/benchmark.md.
#   mine: {command: [python, mine.py]}, with conda, threads, mem_mb and runtime if it needs them
#   prott5: {embeddings: prott5.h5}
outside_methods: {}

# Resamples of the chains behind each 95% interval.
bootstrap_replicates: 1000

# The `predict` target: your own proteins, in shards that a cluster can take side by side.
predict:
  # A name for the outputs, and a FASTA, PDB or mmCIF file, such as {yeast: yeast.fasta.gz}.
  inputs: {}
  # fast, balanced, accurate, or a bundle's path.
  model: balanced
  # Whose residues are reported, such as GTP. null is the model's first ligand.
  ligand: null
  shards: 8

# The `shipped_models` target retrains the package's weights from these. See docs/models.md.
shipped:
  local_structure_tables: ../shared/data/local-structure
  # The ligands that the models report. Chains of any other only help to train them.
  ligands: [ATP, GTP, NAD, FAD, SAM, CoA]
  # Published sets or files, by ligand. A repeated sequence keeps its first set's labels. The
  # first ligand is cross-validated on these chains, which alone are the baseline for `added`.
  pool:
    ATP: [ATP-388, ATP-260, ATP-29, ATP-221, ATP-50, ATP-549, ATP-347]
  # More of them, less near copies of earlier chains. Analogues count as their ligand.
  added:
    ATP: [LIGBIND-ATP, LIGBIND-ANP, LIGBIND-AGS, LIGBIND-ACP, LIGBIND-APC, LIGBIND-DTP]
    GTP: [GTP-56, GDP-105, LIGBIND-GTP, LIGBIND-GNP, LIGBIND-GSP, LIGBIND-GCP, LIGBIND-GDP,
          LIGBIND-DGT]
    NAD: [LIGBIND-NAD, LIGBIND-NAI, LIGBIND-NAP, LIGBIND-NDP]
    FAD: [LIGBIND-FAD]
    SAM: [LIGBIND-SAM, LIGBIND-SAH]
    CoA: [LIGBIND-COA, LIGBIND-ACO]
    ADP: [ADP-321, LIGBIND-ADP]
    AMP: [AMP-140, LIGBIND-AMP]
  test: ATP-41
  # Chains this identical share a fold, and those this close to a test chain are dropped.
  family_identity: 0.4
  # Whole proteins with their ligands, from which a model learns whether a site is real.
  proteome_labels: ../shared/data/proteome/labelled.tsv.gz
  # UniProt's FASTA file of them, if that table has no sequences.
  proteome: null
  # Of the proteins with no ligand, this share is used. More take longer to embed.
  other_proteins_share: 0.2
  # Random sequences with a planted Walker A motif, which bind nothing.
  decoys: 150
  # The heads that a model averages, where that differs from `heads`. With its own 650M head,
  # [accurate, fast, balanced], embedding and predicting take several times as long.
  stacks:
    accurate: [balanced, fast]
  # In place of those under `head_training`, for ten times as many chains as ATP-388 has.
  units: 192
  dropout: 0.2
  learning_rate: 0.0007
  max_epochs: 6
