"""For each spell, what drawing and marking it need."""
