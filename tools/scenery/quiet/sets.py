"""The sets of the floes, the polar night and the edge of space."""
from . import (berg_props, berg_tiles, landmarks, last_mill, orbit_hazards, orbit_sky, polar_props,
               polar_sky, sky_parts, stratosphere_sky)

SETS = (*berg_tiles.SETS, berg_props.props, landmarks.props, last_mill.props, *sky_parts.SETS,
        *stratosphere_sky.SETS, *polar_sky.SETS, *orbit_sky.SETS, *orbit_hazards.SETS,
        polar_props.props)
