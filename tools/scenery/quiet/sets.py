"""The sets of the floes, the polar night and the edge of space."""
from . import berg_props, berg_tiles

SETS = (*berg_tiles.SETS, berg_props.props)
