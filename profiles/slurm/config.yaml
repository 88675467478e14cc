# snakemake --profile profiles/slurm all. See docs/cluster.md.
executor: slurm
jobs: 100
# The most that one job may ask for, and what downloads may use on the submitting host.
cores: 8
local-cores: 2
# Each retry asks for more memory and time.
retries: 2
latency-wait: 60
rerun-incomplete: true
# squeue needs no accounting database, but forgets a job after MinJobAge. With one, use sacct.
slurm-status-command: squeue
# Short jobs are sent several at a time.
group-components: [scores=4]
# default-resources: {slurm_account: my-lab, slurm_partition: short}
