"""The props of the dressing `tenders`."""
from ..output import Props
from ..parts import IRON, lantern
from ..svg import Art, line

props = Props('tenders_props')


@props.still(64, 80)
def hung_lantern() -> Art:
    return [line('M0-80V-42', IRON, 1.5), lantern(0, -32, 32)]
