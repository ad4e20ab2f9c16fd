"""The page's requests about a draw of names. Only a host who draws names downloads this folder."""
