# snakemake --profile profiles/cluster all. Put your scheduler's commands here: docs/cluster.md
# has them for PBS, SGE and LSF. The submit command must print the job's id.
executor: cluster-generic
cluster-generic-submit-cmd: >-
  sbatch --parsable --cpus-per-task={threads} --mem={resources.mem_mb}
  --time={resources.runtime} --output=.snakemake/cluster-%j.log
cluster-generic-cancel-cmd: scancel
jobs: 100
# The most that one job may ask for, and what downloads may use on the submitting host.
cores: 8
local-cores: 2
# Each retry asks for more memory and time.
retries: 2
latency-wait: 60
rerun-incomplete: true
# Short jobs are sent several at a time.
group-components: [scores=4]
