"""From per-residue predictions to thresholds, metrics and intervals, blind to the method."""
