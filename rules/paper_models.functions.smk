from sdcnn.methods.paper.recipes import NAME_PATTERN as RECIPE_PATTERN
from sdcnn.methods.paper.recipes import Recipe


def training_minutes(wildcards, attempt):
    """Enough for all 60 epochs. An SVM's time grows with the square of its rows."""
    recipe = Recipe.parse(wildcards.recipe)
    if not recipe.shape:
        return round(attempt * 60 * size(wildcards) ** (2 if recipe.classifier == "svm" else 1))
    effort = max(1, recipe.shape.filters / 16) ** 1.5 * max(1, 4 / recipe.shape.batch)
    return round(attempt * 20 * effort * size(wildcards))
