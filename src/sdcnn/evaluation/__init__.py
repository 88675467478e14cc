"""From per-residue predictions to scores and tables, blind to the method."""
