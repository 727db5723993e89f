"""What a teacher can choose, and the three ways to choose it: flags, a script, a Python call."""
