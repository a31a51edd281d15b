"""The programs that are measured. Each runs in its own process and prints JSON as it ends."""
