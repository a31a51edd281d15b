"""The release number, where every layer and the build can read it."""

__version__ = "2.0.0"
