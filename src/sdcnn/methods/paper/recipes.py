"""What defines a model of the paper's family, and the name that this gives it."""

from dataclasses import astuple, dataclass

NAME_PATTERN = r"(cnn|svm|rf)\.B(\+F)?(\+PP)?(\+E)?\.(smote|none|rus)(\.\d+-\d+-\d+)?(\.r[1-9]\d*)?"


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
    repeat: int = 0
    """Each has its own seed, for resampling and training."""

    @property
    def dtype(self) -> str:
        """Of the fit rows. Half precision halves the memory, and is far finer than dropout."""
        return "float16" if self.shape else "float32"

    @property
    def groups(self) -> list[str]:
        return self.features.split("+")

    @property
    def name(self) -> str:
        """
        >>> Recipe(shape=Shape(3, 16, 32)).name
        'cnn.B+F+PP+E.smote.3-16-32'
        >>> Recipe.parse(Recipe("svm", repeat=2).name).name
        'svm.B+F+PP+E.smote.r2'
        """
        shape = ["-".join(map(str, astuple(self.shape)))] if self.shape else []
        repeat = [f"r{self.repeat}"] if self.repeat else []
        return ".".join([self.classifier, self.features, self.resampling, *shape, *repeat])

    @classmethod
    def parse(cls, name: str) -> "Recipe":
        classifier, features, resampling, *rest = name.split(".")
        repeat = int(rest.pop()[1:]) if rest and rest[-1].startswith("r") else 0
        shape = Shape(*map(int, rest[0].split("-"))) if rest else None
        return cls(classifier, features, resampling, shape, repeat)
