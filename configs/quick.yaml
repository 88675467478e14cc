# S-DCNN and `fast` on ATP-289 alone: snakemake --cores 2 all --configfile configs/quick.yaml
datasets:
  atp289: {methods: [s-dcnn, fast], analyses: []}
  atp221: null
  atp388: null
