# snakemake --profile profiles/cluster all. Put your scheduler's commands here: docs/cluster.md
# says what to use for PBS, SGE and LSF. The submit command must print the job's id alone.
executor: cluster-generic
cluster-generic-submit-cmd: >-
  sbatch --parsable --cpus-per-task={threads} --mem={resources.mem_mb}
  --time={resources.runtime} --output=.snakemake/cluster-%j.log
# Given a job's id, this must print running, success or failed. Without it, Snakemake waits for
# ever for a job that the scheduler has killed. If squeue does not answer, it is asked again.
cluster-generic-status-cmd: >-
  sh -c 'case "$(squeue --noheader --states=all --format=%T --jobs="$0" 2>&1)" in
  COMPLETED) echo success;;
  BOOT_FAIL|CANCELLED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|TIMEOUT|*"Invalid job id"*|"") echo failed;;
  *) echo running;; esac'
max-status-checks-per-second: 5
cluster-generic-cancel-cmd: scancel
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
# Short jobs are sent several at a time.
group-components: [scores=4]
