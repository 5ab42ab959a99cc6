"""The machinery behind the course. No reader needs to open it: start with `shark`."""
