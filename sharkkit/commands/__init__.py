"""The calls and commands that take a spell by its name."""
