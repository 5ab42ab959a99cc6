"""What drawing and marking the firestorm need."""

import shark.firestorm  # noqa: F401
