"""Training the predictor that stands in for ANGLOR."""
