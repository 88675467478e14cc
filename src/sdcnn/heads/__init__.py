"""Small networks on ESM-2 features."""
