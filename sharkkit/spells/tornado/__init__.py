"""What drawing and marking the tornado need."""
