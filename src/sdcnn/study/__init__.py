"""What the workflow's rules and scripts call. Needs the `study` extra."""
