"""Every set of the flagship."""
from . import (grounds, hangar_props, hangar_sky, hull_props, hull_sky, inferno_sky, tempest_sky,
               wreck_props)

SETS = (grounds.hull, grounds.hangar, grounds.wreck,
        hull_props.props, hangar_props.props, wreck_props.props, hangar_sky.with_storm,
        *(each for sky in (hull_sky, hangar_sky, inferno_sky, tempest_sky)
          for each in (sky.layers, sky.sheet, sky.stack)))
