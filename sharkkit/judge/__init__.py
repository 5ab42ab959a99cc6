"""Run a program, find a failure, shrink it, name the mistake and follow the state."""
