"""Mistakes in a source file, and where they are."""

import difflib
from collections.abc import Collection
from dataclasses import dataclass


class SourceError(Exception):
    """Its text names the file, the place and the cause."""


@dataclass(frozen=True)
class Place:
    """A file, and in it a line or a dotted key."""

    file: str
    line: int = 0
    key: str = ""

    def __truediv__(self, key: str) -> "Place":
        return Place(self.file, self.line, f"{self.key}.{key}" if self.key else key)

    def error(self, cause: str) -> SourceError:
        file = f"{self.file}:{self.line}" if self.line else self.file
        return SourceError(": ".join(filter(None, (file, self.key, cause))))

    def known(self, name: object, names: Collection[str], what: str) -> str:
        """Returns the name if it is one of `names`, and otherwise suggests one."""
        if isinstance(name, str) and name in names:
            return name
        nearest = difflib.get_close_matches(str(name), list(names), n=1)
        hint = f'did you mean "{nearest[0]}"?' if nearest else (
            f"there are: {', '.join(names)}" if names else "there are none")
        raise self.error(f'unknown {what} "{name}"; {hint}')
