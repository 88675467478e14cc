"""The methods that a study compares, and their training. Needs the `study` extra."""
