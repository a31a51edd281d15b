"""One game built on the rules: its timeline, scorecard and session, and its files."""
