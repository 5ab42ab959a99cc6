"""What drawing and marking the duplicate need."""

import shark.duplicate  # noqa: F401
