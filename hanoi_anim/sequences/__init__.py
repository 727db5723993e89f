"""Stretches of choreography that take several plays. Each acts on the scene that it is given."""
