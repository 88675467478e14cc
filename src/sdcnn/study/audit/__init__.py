"""What leaks add to S-DCNN's scores, and what it learns from SMOTE."""
