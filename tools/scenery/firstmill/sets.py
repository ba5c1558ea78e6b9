"""Every set of the berg, the first mills and the brassworks."""
from . import (berg_props, berg_sky, berg_tiles, brass_props, brass_tiles, mill_props, mill_tiles,
               moon_sky, orrery_sky, runaway)

SETS = (berg_tiles.tiles, mill_tiles.tiles, brass_tiles.tiles,
        berg_props.props, mill_props.props, brass_props.props, runaway.sheet,
        *(each for sky in (berg_sky, moon_sky, orrery_sky)
          for each in (sky.layers, sky.sheet, sky.stack)))
