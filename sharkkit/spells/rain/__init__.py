"""What drawing and marking the rain need."""

import shark.rain  # noqa: F401
