"""Record a program's moments, in Python, Java, C or C++, by running a copy with calls put in."""

from sharkkit.judge.record.moments import Loop, Moment, Recording, Value, Variable
from sharkkit.judge.record.outlines import NOWHERE, Outline, Place
from sharkkit.judge.record.recorder import SECONDS, outline, record
