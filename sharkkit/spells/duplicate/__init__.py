"""What drawing and marking the duplicate need."""
