"""python3 -m tools.font LETTERS.toml FONT.ttf"""
import argparse
import sys
from pathlib import Path

from .source import SourceError, read_source
from .write_ttf import write_ttf


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.font")
    parser.add_argument("letters", type=Path, help="the list of letters")
    parser.add_argument("font", type=Path, help="the TrueType file to write")
    arguments = parser.parse_args()
    try:
        write_ttf(read_source(arguments.letters), arguments.font)
    except (SourceError, OSError) as error:
        print(f"{arguments.letters}: error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
