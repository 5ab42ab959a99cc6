"""What drawing and marking the blizzard need."""

import shark.blizzard  # noqa: F401
