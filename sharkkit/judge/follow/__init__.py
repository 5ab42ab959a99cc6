"""Follow a learner's own grid, and find the first step at which it goes wrong."""
