"""What runs inside the recorded program. Each writes the lines that moments.py reads."""
