"""Practice for any spell: self-checking exercises and printed worksheets."""
