"""The pictures of the last act."""
