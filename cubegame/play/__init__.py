"""Games built on the rules: history, game files, records, puzzles, lessons, the daily sprint."""
