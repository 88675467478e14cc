"""Training small networks on a language model's features."""
