"""Guest lists. A silent misread is the worst fault here: what is skipped is reported, and what is ambiguous refused."""
