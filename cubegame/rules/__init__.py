"""The rules: `apply(state, action)` gives a `Step`. Imports nothing else of ours."""
