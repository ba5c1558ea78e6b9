"""The sets of the tenders, the barges and the thunderhead, and the sheets of the carrier's guns."""
from . import (barge_props, boat_tiles, broadside, cloud_tiles, gunwall_sky, storm_edge_sky,
               tender_props, thunderhead_props, thunderhead_sky)

SETS = (boat_tiles.tenders, tender_props.props, *storm_edge_sky.SETS,
        boat_tiles.barges, barge_props.props, *gunwall_sky.SETS,
        cloud_tiles.tiles, thunderhead_props.props, *thunderhead_sky.SETS,
        *broadside.sheets)
