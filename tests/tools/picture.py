"""Reads a PNG's pixels with SDL2_image, which the game needs anyway."""

import ctypes
import ctypes.util
from dataclasses import dataclass
from pathlib import Path


class Surface(ctypes.Structure):
    """The first fields of SDL_Surface."""

    _fields_ = [("flags", ctypes.c_uint32), ("format", ctypes.c_void_p), ("w", ctypes.c_int),
                ("h", ctypes.c_int), ("pitch", ctypes.c_int), ("pixels", ctypes.c_void_p)]


@dataclass
class Picture:
    width: int
    height: int
    rgba: bytes

    def crop(self, left: int, top: int, right: int, bottom: int) -> bytes:
        return b"".join(self.rgba[(y * self.width + left) * 4:(y * self.width + right) * 4]
                        for y in range(top, bottom))


def read_picture(path: Path) -> Picture:
    library = ctypes.CDLL(ctypes.util.find_library("SDL2_image"))
    library.IMG_Load.restype = ctypes.POINTER(Surface)
    surface = library.IMG_Load(bytes(path)).contents
    assert surface.pitch == surface.w * 4, f"{path} is not in full colour with alpha"
    pixels = ctypes.string_at(surface.pixels, surface.pitch * surface.h)
    return Picture(surface.w, surface.h, pixels)
