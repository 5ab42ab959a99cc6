"""Drawing, for any spell: boards, pictures, the player and live source."""
