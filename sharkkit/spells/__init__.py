"""For each spell, what drawing and marking it need."""

TWIN_NAMES = {  # CodeTree's slug for the twin of each spell
    "tornado": "cleaning-is-joyful",
    "rain": "tree-tycoon",
    "firestorm": "rotating-glacier",
    "fireball": "atom-collision",
    "blizzard": "maze-tower-defense",
    "duplicate": "pacman",
}
