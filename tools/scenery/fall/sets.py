"""Every set of the fall."""
from . import daybreak_sky, home_props, sheets

SETS = (daybreak_sky.layers, daybreak_sky.arrangement, sheets.crown, sheets.wreckage,
        sheets.crossbolt, home_props.props)
