"""Chains, files, bundles, alignments and the published sets: what every layer uses."""
