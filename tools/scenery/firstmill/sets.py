"""Every set of the berg, the first mills and the brassworks."""
from . import berg_props, berg_sky, berg_tiles

SETS = (berg_tiles.tiles, berg_props.props, berg_sky.layers, berg_sky.sheet, berg_sky.stack)
