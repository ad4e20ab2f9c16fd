"""What is printed for a draw of names: slips, rules, a guide, tags and wish cards."""
