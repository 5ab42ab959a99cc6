"""Machinery that no reader needs to open: reading input, the judge, practice, the commands."""
