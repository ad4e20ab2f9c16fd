"""Reviews a guest list before it becomes the host's own rows. It loads the reader, so import it only for a list."""

from printkit.form.review.line_edits import Seen, StoredEdit
from printkit.form.review.list_review import ListReview

__all__ = ["ListReview", "Seen", "StoredEdit"]
