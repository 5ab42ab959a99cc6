"""What drawing and marking the tornado need."""

import shark.tornado  # noqa: F401
