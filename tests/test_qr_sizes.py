"""A QR code's size is worked out once for all links of one shape, and is what the library would have chosen."""

import pytest
import qrcode

from printkit.pdf import qr


@pytest.mark.parametrize("tail", ["a", "A", "1"], ids=["bytes", "capitals", "digits"])
def test_a_code_is_the_smallest_that_holds_its_link(tail):
    for length in (100, 170, 171, 172, 400):
        link = "https://example.org/#" + tail * length
        own_choice = qrcode.QRCode(error_correction=qrcode.constants.ERROR_CORRECT_L)
        own_choice.add_data(link, optimize=qr.SHORTEST_TIGHT_RUN)
        assert qr.modules_across(link, is_packed=True) == 17 + 4 * own_choice.best_fit() + 2 * qr.QUIET_ZONE_MODULES
