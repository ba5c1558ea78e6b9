"""tools/font, run as `make art` runs it."""
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PYTHON = shutil.which("/usr/bin/python3") or "python3"


class FontTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.font = self.folder / "font.ttf"

    def build(self, letters: str | Path) -> subprocess.CompletedProcess:
        return subprocess.run([PYTHON, "-B", "-m", "tools.font", letters, self.font],
                              capture_output=True, text=True, check=False)

    def test_the_committed_fonts_are_what_their_sources_give(self) -> None:
        for letters, font in [("assets/source/ui/letters.toml", "assets/ui/rotorfall.ttf"),
                              ("tests/ui/fixtures/tiny.toml", "tests/ui/fixtures/tiny.ttf")]:
            self.assertEqual(self.build(letters).stderr, "")
            self.assertTrue(self.font.read_bytes() == Path(font).read_bytes(), f"{font} is stale")

    def test_a_fault_names_the_file_and_the_letter(self) -> None:
        letters = self.folder / "letters.toml"
        for text, message in [('[letters]\na = "heavy M0 0H9"', 'the letter "a" cannot be read'),
                              ('[letters]\na = "bold 0 0"', 'the letter "a" cannot be read'),
                              ("complete = [[0x100, 0x100]]", "(U+0100) has no drawing"),
                              ("[letters", "Expected")]:
            letters.write_text(text, encoding="utf-8")
            result = self.build(letters)
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"{letters}: error: ", result.stderr)
            self.assertIn(message, result.stderr)
            self.assertFalse(self.font.exists())
