"""A problem, its input, a run, and the messages about them."""
