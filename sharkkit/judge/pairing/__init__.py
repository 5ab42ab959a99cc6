"""The first turn in which a program's grid differs from a right program's, in any problem."""

from sharkkit.judge.pairing.parting import find_parting as find_parting
