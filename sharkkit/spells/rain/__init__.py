"""What drawing and marking the rain need."""
