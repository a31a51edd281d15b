"""Game files, codes and typed boards."""
