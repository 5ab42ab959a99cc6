"""The reader's own copies of the course: notebooks from `shark lab`, pages from `shark export`."""
