"""ESM-2's forward pass, written as an ONNX graph straight from its safetensors file."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from sdcnn.encoders.checkpoints import ATTENTION_HEADS, MAX_RESIDUES, EncoderSpec

FUSED = "com.microsoft"
# Training masked 15% x 80% of the tokens to zero, so unmasked input is scaled to match.
TOKEN_DROPOUT_SCALE = 1 - 0.15 * 0.8

Operand = str | NDArray[Any]


def quantised(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """8-bit weights, and each column's step.

    Without VNNI, x86 adds the products of two neighbouring rows in 16 bits. That cannot overflow
    if the pair's sum fits in 8 bits too, which widens few columns' steps.
    """
    peak = np.maximum(np.abs(matrix).max(axis=0), np.abs(matrix[::2] + matrix[1::2]).max(axis=0))
    step = np.maximum(peak, 1e-12) / np.float32(127)
    return np.rint(matrix / step).astype(np.int8), step


class _Builder:
    def __init__(self, weights: Path, spec: EncoderSpec) -> None:
        self.weights = weights
        self.spec = spec
        self.model = helper.make_model(
            helper.make_graph([], "esm2", [], []),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
            ir_version=8,
        )

    def constant(self, value: NDArray[Any]) -> str:
        name = f"c{len(self.model.graph.initializer)}"
        self.model.graph.initializer.append(numpy_helper.from_array(value, name))
        return name

    def node(self, op: str, *operands: Operand, outputs: int = 1, **attributes: Any) -> list[str]:
        inputs = [x if isinstance(x, str) else self.constant(x) for x in operands]
        names = [f"n{len(self.model.graph.node)}_{i}" for i in range(outputs)]
        self.model.graph.node.append(helper.make_node(op, inputs, names, **attributes))
        return names

    def op(self, op: str, *operands: Operand, **attributes: Any) -> str:
        return self.node(op, *operands, outputs=1, **attributes)[0]

    def tensor(self, name: str) -> NDArray[np.float32]:
        # Opened for each tensor, so that the pages already read do not stay in memory.
        with safe_open(self.weights, framework="numpy") as file:
            return np.array(file.get_tensor(f"esm.{name}"), np.float32)

    def normalise(self, x: str, name: str) -> str:
        scale, shift = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return self.op("LayerNormalization", x, scale, shift, epsilon=1e-5)

    def linear(self, x: str, *names: str, per_residue: bool = False) -> str:
        matrix = np.concatenate([self.tensor(f"{name}.weight") for name in names]).T
        bias = np.concatenate([self.tensor(f"{name}.bias") for name in names])
        if not self.spec.int8:
            return self.op("Add", self.op("MatMul", x, matrix), bias)
        rounded, step = quantised(matrix)
        zero = np.zeros(len(step), np.int8)
        if not per_residue:
            return self.op("DynamicQuantizeMatMul", x, rounded, step, zero, bias, domain=FUSED)
        # Unnormalised inputs have outlier residues, which would set everyone's 8-bit step.
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[2])
        peak = self.op("Max", peak, np.array(1e-6, np.float32))
        levelled = self.op("Div", x, peak)
        product = self.op("DynamicQuantizeMatMul", levelled, rounded, step, zero, domain=FUSED)
        return self.op("Add", self.op("Mul", product, peak), bias)

    def rotation_tables(self) -> list[str]:
        head_width = self.spec.checkpoint.width // ATTENTION_HEADS
        frequencies = 10000.0 ** (-np.arange(0, head_width, 2) / head_width)
        angles = np.outer(np.arange(MAX_RESIDUES + 2), frequencies)
        offset = self.constant(np.zeros(1, np.int64))
        return [offset, *(self.constant(f(angles).astype(np.float32)) for f in (np.cos, np.sin))]

    def block(self, x: str, name: str, rotation: list[str]) -> str:
        projections = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        joined = self.linear(self.normalise(x, f"{name}.attention.LayerNorm"), *projections)
        query, key, value = self.node("Split", joined, outputs=3, axis=2)
        query, key = (self.op("RotaryEmbedding", y, *rotation, domain=FUSED) for y in (query, key))
        attended = self.op(
            "MultiHeadAttention", query, key, value, num_heads=ATTENTION_HEADS, domain=FUSED
        )
        update = self.linear(attended, f"{name}.attention.output.dense", per_residue=True)
        x = self.op("Add", x, update)
        wide = self.linear(self.normalise(x, f"{name}.LayerNorm"), f"{name}.intermediate.dense")
        activated = self.op("Gelu", wide, domain=FUSED)
        return self.op("Add", x, self.linear(activated, f"{name}.output.dense", per_residue=True))

    def build(self) -> onnx.ModelProto:
        table = self.tensor("embeddings.word_embeddings.weight") * np.float32(TOKEN_DROPOUT_SCALE)
        x = self.op("Gather", table, "tokens")
        rotation = self.rotation_tables()
        unit = np.ones(self.spec.checkpoint.width, np.float32)
        features = []
        for layer in range(1, max(self.spec.layers) + 1):
            x = self.block(x, f"encoder.layer.{layer - 1}", rotation)
            if layer in self.spec.layers:
                features.append(self.op("LayerNormalization", x, unit, epsilon=1e-5))
        output = self.op("Cast", self.op("Concat", *features, axis=2), to=TensorProto.FLOAT16)
        graph = self.model.graph
        graph.input.append(helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "n"]))
        shape: list[int | str] = [1, "n", self.spec.width]
        graph.output.append(helper.make_tensor_value_info(output, TensorProto.FLOAT16, shape))
        return self.model


def write_graph(safetensors_file: Path, spec: EncoderSpec, graph_file: Path) -> None:
    """Write the graph, with its weights beside it, since protobuf stops at 2 GB."""
    model = _Builder(safetensors_file, spec).build()
    onnx.save(model, graph_file, save_as_external_data=True, location="weights.bin")
    # onnx makes that file private, which would keep a lab from sharing a cache.
    graph_file.with_name("weights.bin").chmod(graph_file.stat().st_mode)
