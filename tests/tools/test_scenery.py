"""The committed scenery is what tools/scenery draws."""
import struct
import unittest
import xml.etree.ElementTree as ET

from tools.level.files import ROOT
from tools.scenery.sets import all_files


class Committed(unittest.TestCase):
    def test_each_file_is_up_to_date_and_each_drawing_is_rendered_at_its_size(self) -> None:
        files = all_files()
        self.assertGreater(len(files), 100)
        for name, text in files.items():
            with self.subTest(name):
                self.assertTrue((ROOT / name).read_text(encoding='utf-8') == text,
                                'run python3 -m tools.scenery')
                if name.endswith('.svg'):
                    picture = (ROOT / name.replace('source/', '')).with_suffix('.png')
                    drawing = ET.fromstring(text)
                    self.assertEqual(struct.unpack_from('>II', picture.read_bytes(), 16),
                                     (int(drawing.attrib['width']), int(drawing.attrib['height'])))
