"""Reading the proteins and labelled chains in users' files."""
