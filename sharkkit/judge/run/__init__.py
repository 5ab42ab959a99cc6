"""Running someone's program: its language, its process and its limits."""
