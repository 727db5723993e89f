"""The base scene."""
