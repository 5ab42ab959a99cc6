"""A board on an Axes, the views, the player and live source."""
