"""The `sdcnn` command."""
