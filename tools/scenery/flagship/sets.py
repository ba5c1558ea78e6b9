"""Every set of the flagship."""
from . import grounds

SETS = (grounds.hull, grounds.hangar, grounds.wreck)
