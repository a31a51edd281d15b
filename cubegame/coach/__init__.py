"""The coach: hints, review and simulation. It sees tiles, the rule and a goal, never a seed."""
