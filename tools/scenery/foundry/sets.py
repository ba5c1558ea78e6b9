"""Every set of world 2."""
from . import (dynamo_props, dynamo_sky, melt_shop_props, melt_shop_sky, shop_grounds,
               stamping_props, stamping_sky)
from . import current, map_page, upper_sets

SETS = (
    shop_grounds.stamping, stamping_sky.layers, stamping_sky.sheet, stamping_props.props,
    shop_grounds.melt_shop, melt_shop_sky.layers, melt_shop_sky.sheet, melt_shop_props.props,
    shop_grounds.dynamo, dynamo_sky.layers, dynamo_sky.sheet, dynamo_props.props,
    *current.SETS, *upper_sets.SETS, map_page.screen,
)
