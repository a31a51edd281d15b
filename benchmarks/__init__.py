"""Benchmarks. `python -m benchmarks --help` lists them; docs/performance.md explains them."""
