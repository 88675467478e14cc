"""What the Snakemake rules and their scripts need."""
