"""Decodes a logo with Pillow. In the browser a canvas does this."""

import io

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from printkit.inputs.images.decoded_picture import JPEG_QUALITY, LONGEST_SIDE, Picture, check_size
from printkit.problems import BadValue


def read_picture(data: bytes, is_jpeg: bool) -> Picture:
    """Decode a JPEG or a PNG, upright and scaled down. Raises BadValue if it is damaged or too large."""
    # Image.open would try other formats, and print a warning of its own for a huge picture.
    reader = JpegImageFile if is_jpeg else PngImageFile
    try:
        with reader(io.BytesIO(data)) as opened:
            check_size(opened.width, opened.height)
            opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            picture = _to_small_rgba(ImageOps.exif_transpose(opened))
    except BadValue:
        raise
    except Exception:  # Pillow has many kinds for a damaged file, and lists none
        raise BadValue("logo-damaged") from None
    jpeg = io.BytesIO()
    if is_jpeg:
        picture.convert("RGB").save(jpeg, "JPEG", quality=JPEG_QUALITY, subsampling=0)
    return Picture(*picture.size, picture.tobytes(), jpeg.getvalue())


def _to_small_rgba(picture: Image.Image) -> Image.Image:
    """Return the picture as RGBA, scaled down to the limit, with no metadata."""
    if picture.mode.startswith("I"):  # 16-bit grey, which convert() would clip and not scale
        picture = picture.point(lambda level: level / 257)
    picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info = {}
    return picture
