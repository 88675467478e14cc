# snakemake --profile profiles/slurm all. See docs/cluster.md.
executor: slurm
jobs: 100
# The most CPUs that one job asks for. Raise it to what your smallest node has: a job that asks
# for more than any node has would wait for ever.
cores: 2
# What downloads may use on the submitting host.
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
