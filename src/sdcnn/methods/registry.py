"""Every method, declared once. The schema, the study and the figures read this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["paper", "head", "command", "embeddings"]


@dataclass(frozen=True)
class Method:
    name: str
    kind: Kind
    colour: str = ""
    """A name in the figures' palette."""
    dashes: str = "-"
    classifier: str = ""
    resampling: str = ""

    @property
    def makes_bundle(self) -> bool:
        """Forests and SVMs have no safe file format, and undersampling is several models."""
        return self.kind == "head" or (self.classifier == "cnn" and self.resampling != "rus")


METHODS = {
    method.name: method
    for method in (
        Method("s-dcnn", "paper", "black", "-", "cnn", "smote"),
        Method("dcnn", "paper", "grey", "--", "cnn", "none"),
        Method("rus-dcnn", "paper", "grey", ":", "cnn", "rus"),
        Method("s-svm", "paper", "sky", "--", "svm", "smote"),
        Method("s-rf", "paper", "purple", "-.", "rf", "smote"),
        Method("fast", "head", "orange"),
        Method("balanced", "head", "blue"),
        Method("accurate", "head", "green"),
    )
}
PAPER_METHODS = tuple(name for name, method in METHODS.items() if method.kind == "paper")
HEAD_METHODS = tuple(name for name, method in METHODS.items() if method.kind == "head")


def printed_name(name: str) -> str:
    """The paper writes its methods in capitals."""
    return name.upper() if name in PAPER_METHODS else name


def with_outside(declared: Mapping[str, Mapping[str, Any]]) -> dict[str, Method]:
    """The built-in methods, and those under `outside_methods` in the config."""
    return METHODS | {
        name: Method(name, "command" if "command" in settings else "embeddings")
        for name, settings in declared.items()
    }
