"""Secondary structure, accessibility and backbone angles for each residue."""
