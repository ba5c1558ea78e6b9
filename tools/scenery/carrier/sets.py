"""The sets of the tenders, the barges and the thunderhead."""
from . import (barge_props, boat_tiles, cloud_tiles, gunwall_sky, storm_edge_sky, tender_props,
               thunderhead_props, thunderhead_sky)

SETS = (boat_tiles.tenders, tender_props.props, *storm_edge_sky.SETS,
        boat_tiles.barges, barge_props.props, *gunwall_sky.SETS,
        cloud_tiles.tiles, thunderhead_props.props, *thunderhead_sky.SETS)
