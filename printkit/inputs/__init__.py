"""What people type and save, read into a Party and its print options. Takes bytes, never paths."""
