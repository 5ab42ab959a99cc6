"""What drawing and marking the blizzard need."""
