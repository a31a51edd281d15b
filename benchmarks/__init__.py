"""Benchmarks. `python -m benchmarks --help` lists them.

docs/development/performance.md explains them.
"""
