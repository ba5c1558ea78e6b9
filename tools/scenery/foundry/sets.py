"""Every set of world 2."""

SETS = ()
