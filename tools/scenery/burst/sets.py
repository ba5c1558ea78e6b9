"""Every set of the bursting mills."""
from . import pieces, sails

SETS = (pieces.millstone, pieces.wall, pieces.cap, sails.sheet)
