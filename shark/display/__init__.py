"""The course's figures that belong to no spell."""
