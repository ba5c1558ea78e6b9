"""The scenery of the fleet that flies with the Storm Carrier, and of the storm itself."""
