"""Training the paper's network, SVM and forest."""
