"""Loading a trained model, and scoring sequences with it."""
