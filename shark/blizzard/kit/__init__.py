"""The blizzard's machinery, which no reader needs to open. Start with ../plain.py."""
