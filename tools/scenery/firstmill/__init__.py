"""The last three places of the Long Quiet: the berg, the first mills and the brassworks."""
