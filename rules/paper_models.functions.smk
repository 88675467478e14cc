from sdcnn.methods.paper.recipes import NAME_PATTERN as RECIPE_PATTERN
from sdcnn.methods.paper.recipes import Recipe


def training_minutes(wildcards, attempt):
    """Enough for all 60 epochs. An SVM's time grows with the square of its rows."""
    recipe = Recipe.parse(wildcards.recipe)
    if not recipe.shape:
        return round(attempt * 60 * size(wildcards) ** (2 if recipe.classifier == "svm" else 1))
    effort = max(1, recipe.shape.filters / 16) ** 1.5 * max(1, 4 / recipe.shape.batch)
    return round(attempt * 20 * effort * size(wildcards))


def training_megabytes(wildcards, attempt):
    """A forest or an SVM copies its rows, which are in full precision too."""
    for_atp388 = 200 if Recipe.parse(wildcards.recipe).shape else 800
    return megabytes(2000, for_atp388)(wildcards, attempt)
