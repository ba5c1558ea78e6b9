"""The sets of the tenders, the barges and the thunderhead."""
from . import barge_props, boat_tiles, broadside, cloud_tiles, tender_props, thunderhead_props

SETS = (boat_tiles.tenders, tender_props.props,
        boat_tiles.barges, barge_props.props,
        cloud_tiles.tiles, thunderhead_props.props,
        *broadside.sheets)
