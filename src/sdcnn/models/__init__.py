"""Trained models: packing them as bundles, loading them, and scoring sequences."""
