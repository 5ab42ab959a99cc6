"""What drawing and marking the firestorm need."""
