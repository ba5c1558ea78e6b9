"""The sets of the assembly floors, the flue, the stores and the rooftops."""
from . import (assembly_props, assembly_sky, duct_tiles, flue_props, flue_sky, hoist,
               rooftops_props, smog_sky, stores_props, stores_sky, upper_grounds)

SETS = (hoist.car, hoist.sprayer,
        assembly_sky.layers, assembly_sky.stack, assembly_props.props, flue_sky.layers,
        flue_sky.stack, flue_props.props, stores_sky.layers, stores_sky.stack, stores_props.props,
        smog_sky.layers, rooftops_props.props, duct_tiles.tiles, upper_grounds.assembly,
        upper_grounds.flue, upper_grounds.stores, upper_grounds.rooftops)
