"""The scenery of world 2, the Foundry."""
