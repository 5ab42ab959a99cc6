"""What drawing and marking the fireball need."""
