"""A student's move list: read, judged and explained."""
