"""Cuts a slip out of its PDF and folds it as its marks say, to see what ends up hidden."""

from typing import NamedTuple

import pypdfium2
import pytest
from drawing import slow_except
from drawn_kits import LONGEST_WISH, NAMES, PARTY, drawn, many_names, pairs_of, pdf_of
from helpers import shapes
from PIL import ImageChops, ImageStat
from preflight import MOST_INK_SHARE, glyphs

from printkit.kit.styles import STYLES

SCALE = 2  # pixels in a point
PATCH = 11  # points: about the size of a letter of a name
LEAST_PATTERN_INK = 0.08
EVERYONE_WISHES = [f"{name}: {LONGEST_WISH}" for name in NAMES]
# Between them, these give every shape of slip. Each has as many slips to a sheet as its number says.
PARTIES = {
    "usual": (4, {"wishes": [f"{name}: wool socks, size 38" for name in NAMES]}),
    "small": (6, {"names": many_names(25)}),
    "long wishes": (2, {"wishes": EVERYONE_WISHES, "updated": NAMES}),
    "large print": (2, {"large_print": True}),
    "long wishes in large print": (1, {"wishes": EVERYONE_WISHES, "large_print": True}),
}


class Layer(NamedTuple):
    """A part of a slip between folds. `top` and `bottom` say where it was printed, in points down the sheet."""

    top: float
    bottom: float
    faces_front: bool = True
    offset: float = 0

    def place_of(self, y):
        """Return where a printed height lies in the folded slip."""
        return self.offset + (y if self.faces_front else -y)

    def printed_at(self, place):
        """Return the printed height that lies at this place in the folded slip."""
        return place - self.offset if self.faces_front else self.offset - place

    def folded_over(self, line):
        """Return this layer, turned over about a fold."""
        return self._replace(faces_front=not self.faces_front, offset=2 * line - self.offset)

    @property
    def span(self):
        """The top and bottom of this layer in the folded slip."""
        return sorted(map(self.place_of, (self.top, self.bottom)))


class Slip:
    """The first slip of a PDF, found from its cut lines and dotted lines alone."""

    def __init__(self, pdf):
        self.page = pypdfium2.PdfDocument(pdf)[0]
        self.text = self.page.get_textpage()
        self.picture = self.page.render(scale=SCALE).to_pil().convert("L")
        paths = shapes(pdf)
        left, self.top, right, bottom = max(paths, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))
        lines = [box for box in paths if box[3] - box[1] < 3 and box[2] - box[0] > (right - left) / 2 - 3]
        folds = [box for box in lines if box[0] < left + 2]
        self.left, self.right = folds[0][0], folds[0][2]
        rows = len(folds) // 2
        self.on_a_sheet = rows * round((right - left) / (self.right - self.left))
        self.bottom = self.top + (bottom - self.top) / rows
        self.folds = sorted((box[1] + box[3]) / 2 for box in folds)[:2]

    def words_on(self, layer):
        """Return the text that is printed on a layer."""
        height = self.page.get_height()
        return " ".join(
            self.text.get_text_bounded(self.left, height - layer.bottom, self.right, height - layer.top).split()
        )

    def folded(self):
        """Return the layers from front to back, after folding back the part marked 1, and then the part marked 2."""
        upper, lower = self.folds
        moving = {Layer(self.top, upper): upper, Layer(lower, self.bottom): lower}
        layers = [Layer(upper, lower)]
        for mark in "12":
            (part,) = (part for part in moving if self.words_on(part).startswith(mark))
            layers.append(part.folded_over(moving[part]))
        return layers

    def letters_on(self, layer):
        """Yield the middle of each letter on a layer, as (x, y) on the sheet."""
        for glyph in glyphs(self.text):
            left, bottom, right, top = glyph.box
            x, y = (left + right) / 2, self.page.get_height() - (top + bottom) / 2
            if self.left < x < self.right and layer.top < y < layer.bottom:
                yield x, y

    def crop(self, left, top, right, bottom):
        """Return the picture of a box on the sheet."""
        return self.picture.crop([round(edge * SCALE) for edge in (left, top, right, bottom)])


def ink_in(picture):
    return 1 - ImageStat.Stat(picture).mean[0] / 255


@pytest.mark.pairwise
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("style", [STYLES[0], "ink-saver"])
@pytest.mark.parametrize("party", slow_except(PARTIES, "usual"))
def test_a_folded_slip_shows_its_giver_and_hides_its_recipient_under_the_pattern(party, style, paper):
    on_a_sheet, settings = PARTIES[party]
    prepared = drawn(**PARTY | settings, style=style, paper=paper, only=["slips"])
    giver, recipient = min(pairs_of(prepared).items())
    slip = Slip(pdf_of(prepared))
    front, inside, back = slip.folded()
    assert slip.on_a_sheet == on_a_sheet

    assert front.faces_front and not back.faces_front
    assert giver in slip.words_on(front) and recipient in slip.words_on(inside)
    assert recipient not in slip.words_on(front) + slip.words_on(back)
    # The inside fits between the folds, so it lies flat, and the back reaches the foot of the front.
    assert front.span[0] + 2 < inside.span[0] and inside.span[1] == pytest.approx(front.span[1])
    assert back.span == pytest.approx(front.span, abs=1)

    mark_baseline = min(y for _, y in slip.letters_on(inside)) + 6
    for x, y in slip.letters_on(inside):
        if y > mark_baseline:
            over = back.printed_at(inside.place_of(y))
            patch = slip.crop(x - PATCH / 2, over - PATCH / 2, x + PATCH / 2, over + PATCH / 2)
            assert ink_in(patch) > LEAST_PATTERN_INK and over < back.bottom - 12, (x, y)
    assert ink_in(slip.picture) < MOST_INK_SHARE


def test_the_outside_of_a_slip_is_the_same_whoever_was_drawn():
    settings = PARTY | {"wishes": [f"Ben: {LONGEST_WISH}"], "only": ["slips"]}
    draws = (drawn(seed=seed, **settings) for seed in range(50))
    with_wishes = next(prepared for prepared in draws if pairs_of(prepared)["Ana"] == "Ben")
    changed = drawn(seed=0, updated=["Ana"], **settings)
    assert pairs_of(changed)["Ana"] != "Ben"
    one, other = Slip(pdf_of(with_wishes)), Slip(pdf_of(changed))
    outside = one.left, one.top, one.right, one.folds[1]
    assert ImageChops.difference(one.crop(*outside), other.crop(*outside)).getbbox() is None
