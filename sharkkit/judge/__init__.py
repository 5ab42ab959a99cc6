"""Run a program, find a failure, shrink it and name the mistake. Knows no spell."""
