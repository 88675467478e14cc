"""Reading PDB and mmCIF files as simulation and docking tools write them too."""
