"""The search for the flat boards."""
