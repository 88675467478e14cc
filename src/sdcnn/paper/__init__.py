"""The method of Hao et al. 2025: window features, resampling and classifiers."""
