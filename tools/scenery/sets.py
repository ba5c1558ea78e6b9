"""Every set that the tool draws."""
from . import (anchorage_props, bramble_tiles, earth_props, mill_props, mill_tiles, night_props,
               night_sky, train_props, train_tiles, viaduct_sky, zenith_props, zenith_sky)
from . import heights_life, heights_map, lineside, prize_icons, quiet_map, storm_map, workshop_room
from .burst import sets as burst
from .carrier import sets as carrier
from .fall import sets as fall
from .firstmill import sets as firstmill
from .flagship import sets as flagship
from .foundry import sets as foundry
from .governor import poses as governor, works as governor_works
from .king import poses as king, retinue
from .quiet import sets as quiet
from .story import cards, festival

SETS = (heights_map.screen, storm_map.screen, heights_life.sheet, workshop_room.screen,
        prize_icons.sheet,
        night_sky.layers, night_props.props, viaduct_sky.layers, train_tiles.tiles,
        train_props.props, zenith_sky.layers, zenith_props.props, bramble_tiles.tiles,
        mill_tiles.tiles, mill_props.props, anchorage_props.props, earth_props.props,
        governor.sheet, governor_works.sheet,
        *lineside.sheets, king.sheet, retinue.sheet, *burst.SETS, *firstmill.SETS,
        *foundry.SETS, *flagship.SETS, *carrier.SETS, *fall.SETS,
        *quiet.SETS, quiet_map.screen, *cards.CARDS, festival.card)


def all_files() -> dict[str, str]:
    """Their text, by their paths from the repository's root."""
    return {path: text for each in SETS for path, text in each.files()}
