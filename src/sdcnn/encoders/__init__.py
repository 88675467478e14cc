"""The ESM-2 protein language model, as an int8 ONNX Runtime graph."""
