"""What runs inside the recorded program. Each writes the events that moments.py reads."""
