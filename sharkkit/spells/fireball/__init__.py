"""What drawing and marking the fireball need."""

import shark.fireball  # noqa: F401
