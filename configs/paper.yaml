# The whole paper: adds what the reference run still lacks, which takes hours.
# snakemake --cores 8 all --configfile configs/paper.yaml
datasets:
  atp289:
    methods: [s-dcnn, dcnn, rus-dcnn, s-svm, s-rf, fast, balanced, accurate]
    analyses: [table1, table2, table5, figure1, figure2, figure3, figure5, figure6, audit, claims]
