"""Lists for a reader's rule, which fail at once if the rule was written for arrays.

The two kinds of code can both run, and mean different things: `row[:]` copies only a list, and
`line == 2` looks at each marble only in an array. A rule gets these first, and then arrays.
"""

from typing import Any, NoReturn

import numpy as np


class Truth:
    """The result of == on a list. It serves in an `if`, but not as an index or as an array."""

    def __init__(self, value: object) -> None:
        self.value = value is True

    def __bool__(self) -> bool:
        return self.value

    def __array__(self, *_: object, **__: object) -> NoReturn:
        raise TypeError


class Listed(list[Any]):
    @classmethod
    def of(cls, value: object) -> object:
        if not isinstance(value, np.ndarray):
            return value
        return cls(map(cls, value.tolist()) if value.ndim == 2 else value.tolist())

    def __getitem__(self, index: Any) -> Any:
        part = super().__getitem__(index)
        return Listed(part) if isinstance(index, slice) else part

    def __eq__(self, other: object) -> Any:
        return Truth(super().__eq__(other))

    def __ne__(self, other: object) -> Any:
        return Truth(not self == other)

    def __mul__(self, _: object) -> NoReturn:
        raise TypeError

    __rmul__ = __imul__ = __mul__

    def copy(self) -> "Listed":
        """An array's copy has rows of its own. So must this."""
        return Listed(row.copy() if isinstance(row, Listed) else row for row in self)
