"""The Rotor King, his guard and his lightning."""
