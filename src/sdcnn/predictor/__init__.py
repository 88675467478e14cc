"""From users' files to binding sites: reading, predicting and writing."""
