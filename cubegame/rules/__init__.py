"""The rules: `apply(state, action)` gives a `Step`."""
