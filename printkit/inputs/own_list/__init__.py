"""The host's own list of people, which remembers their corrections from one guest list to the next."""
