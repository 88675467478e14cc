"""What defines a model of the paper's family, and the name that this gives it."""

from dataclasses import astuple, dataclass

NAME_PATTERN = r"(cnn|svm|rf)\.B(\+F)?(\+PP)?(\+E)?\.(smote|none|rus\d+)(\.\d+-\d+-\d+)?"


@dataclass(frozen=True)
class Shape:
    layers: int
    filters: int
    batch: int


@dataclass(frozen=True)
class Recipe:
    classifier: str = "cnn"
    features: str = "B+F+PP+E"
    resampling: str = "smote"
    shape: Shape | None = None

    @property
    def groups(self) -> list[str]:
        return self.features.split("+")

    @property
    def name(self) -> str:
        """
        >>> Recipe(shape=Shape(3, 16, 32)).name
        'cnn.B+F+PP+E.smote.3-16-32'
        """
        shape = ["-".join(map(str, astuple(self.shape)))] if self.shape else []
        return ".".join([self.classifier, self.features, self.resampling, *shape])

    @classmethod
    def parse(cls, name: str) -> "Recipe":
        classifier, features, resampling, *shape = name.split(".")
        parsed = Shape(*map(int, shape[0].split("-"))) if shape else None
        return cls(classifier, features, resampling, parsed)
