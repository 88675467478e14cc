"""Where the workflow's files are."""

from pathlib import Path


def workflow_folder() -> Path:
    """Inside the package when it came from a wheel, and at the top of a checkout."""
    package = Path(__file__).parents[1]
    return (
        package / "workflow"
        if (package / "workflow" / "Snakefile").exists()
        else package.parents[1]
    )
