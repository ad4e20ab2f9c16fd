"""What people type and save, read into a typed Party."""
