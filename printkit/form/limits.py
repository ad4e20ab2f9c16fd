"""What a front end must know before it hands anything in: the limits on files, and what a contact looks like."""

from typing import TypedDict

from printkit.inputs.file_contents import MEGABYTE
from printkit.inputs.guests import workbook
from printkit.inputs.images import decoded_picture
from printkit.inputs.party_from_pdf import KIT_FILE_KIND
from printkit.inputs.players import contacts
from printkit.kit.options import PICTURE_PIXELS

CONTACT_PATTERNS = (contacts.EMAIL, contacts.PHONE)


class Limits(TypedDict):
    """The limits on files that a front end checks before it hands them in."""

    kitBytes: int  # The largest kit that may be opened, which is larger than any party file.
    picturePixels: int  # The width of the invitation's picture.
    logoPixels: int
    logoPixelsASide: int
    logoSide: int  # A logo is scaled down to this many pixels a side.
    logoQuality: float  # The JPEG quality, from 0 to 1.
    workbookSeconds: int
    workbookMemory: int  # In bytes.


LIMITS: Limits = {
    "kitBytes": KIT_FILE_KIND.most_megabytes * MEGABYTE,
    "picturePixels": PICTURE_PIXELS,
    "logoPixels": decoded_picture.MOST_MEGAPIXELS * 10**6,
    "logoPixelsASide": decoded_picture.MOST_PIXELS_A_SIDE,
    "logoSide": decoded_picture.LONGEST_SIDE,
    "logoQuality": decoded_picture.JPEG_QUALITY / 100,
    "workbookSeconds": workbook.MOST_SECONDS,
    "workbookMemory": workbook.MOST_MEMORY,
}
