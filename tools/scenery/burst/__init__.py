"""The mills that burst in a standstill."""
