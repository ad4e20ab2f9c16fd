"""Draws a die's face, and a small picture of each action. The thrower is the filled figure."""

from collections.abc import Callable

from printkit.game.dice.rules import Action
from printkit.kit.styles import Style
from printkit.pdf.blocks import Block, stamped
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Document

DIE_SIDE = 40
PICTURE_WIDTH, PICTURE_HEIGHT = 132, 46
# Each pip's place on a grid of three by three, counted along the rows.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die(style: Style, face: int, side: float) -> Block:
    def paint(doc: Document) -> None:
        doc.roundRect(1, 1, DIE_SIDE - 2, DIE_SIDE - 2, 7, *doc.pen(style.main, 1.7, WHITE))
        for row, column in (divmod(pip, 3) for pip in PIPS[face]):
            doc.circle(
                10.5 + 9.5 * column, 10.5 + 9.5 * row, 4.6 if face == 1 else 3.5, *doc.pen(None, fill=style.main)
            )

    return stamped(("die", face), side, paint, side / DIE_SIDE)


def action_picture(style: Style, action: Action, height: float) -> Block:
    return stamped(action, height, lambda doc: _SCENES[action](_Scene(doc, style)), height / PICTURE_HEIGHT)


class _Scene:
    def __init__(self, doc: Document, style: Style) -> None:
        self.doc, self.style = doc, style
        doc.setLineJoin(1)
        doc.setLineCap(1)

    def one_way(self, to_thrower: bool) -> None:
        self._player(13, is_thrower=True)
        self._player(119)
        self._gift(66, 26)
        self._arrow(*((100, 32) if to_thrower else (32, 100)), 36)

    def swap(self, with_thrower: bool) -> None:
        self._player(13, is_thrower=with_thrower)
        self._player(119)
        self._gift(42, 21)
        self._arrow(56, 100, 15)
        self._gift(90, 43)
        self._arrow(76, 32, 36)

    def swap_with_neighbour(self, side: int) -> None:
        """`side` is -1 for the left of the page, which is the thrower's left."""
        for x in (13, 66, 119):
            self._player(x, is_thrower=x == 66)
        near, far = 66 + side * 15, 66 + side * 38
        self._arrow(near, far, 17)
        self._arrow(far, near, 31)

    def pass_all(self, side: int) -> None:
        for x in (22, 66, 110):
            self._gift(x - side * 10, 32)
            self._arrow(x + side * 3, x + side * 21, 25)

    def unwrap(self, may_be_anothers: bool) -> None:
        self._player(13 if may_be_anothers else 32, is_thrower=True)
        if may_be_anothers:
            self._player(119)
        self._open_gift(66 if may_be_anothers else 80)

    def nothing(self) -> None:
        self.doc.pen(self.style.line, 2.4)
        self.doc.line(52, 24, 80, 24)

    def _player(self, x: float, is_thrower: bool = False) -> None:
        doc, style = self.doc, self.style
        fill = style.main if is_thrower else style.pale or WHITE
        body = doc.beginPath()
        body.moveTo(x - 11, 43)
        body.curveTo(x - 11, 19, x + 11, 19, x + 11, 43)
        body.close()
        doc.drawPath(body, *doc.pen(style.main, 1.3, fill))
        doc.circle(x, 14, 7, *doc.pen(style.main, 1.3, fill))

    def _gift(self, x: float, bottom: float) -> None:
        doc, style, top = self.doc, self.style, bottom - 13
        for side in (-1, 1):
            doc.ellipse(x, top - 5, x + side * 6.5, top, *doc.pen(style.accent, 1.2))
        doc.rect(x - 8, top, 16, 13, *doc.pen(style.main, 1.2, style.pale or WHITE))
        doc.rect(x - 1.5, top, 3, 13, *doc.pen(None, fill=style.accent))

    def _open_gift(self, x: float) -> None:
        doc, style = self.doc, self.style
        doc.rect(x - 13, 25, 26, 18, *doc.pen(style.main, 1.3, style.pale or WHITE))
        doc.rect(x - 2, 25, 4, 18, *doc.pen(None, fill=style.accent))
        lid = doc.beginPath()
        lid.moveTo(x + 15, 23)
        for corner in ((x + 29, 1), (x + 34, 4), (x + 20, 26)):
            lid.lineTo(*corner)
        lid.close()
        doc.drawPath(lid, *doc.pen(style.main, 1.3, style.pale or WHITE))
        doc.pen(style.accent, 1.6)
        doc.lines([(x - 9, 19, x - 15, 10), (x - 1, 18, x - 1, 5), (x + 7, 19, x + 12, 10)])

    def _arrow(self, start: float, end: float, y: float) -> None:
        doc, back = self.doc, 7 if start > end else -7
        doc.pen(self.style.accent, 2.4)
        doc.line(start, y, end + back, y)
        head = doc.beginPath()
        head.moveTo(end, y)
        head.lineTo(end + back, y - 4.5)
        head.lineTo(end + back, y + 4.5)
        head.close()
        doc.drawPath(head, *doc.pen(self.style.accent, 1, self.style.accent))


_SCENES: dict[Action, Callable[[_Scene], None]] = {
    Action.NOTHING: _Scene.nothing,
    Action.STEAL: lambda scene: scene.one_way(to_thrower=True),
    Action.GIVE: lambda scene: scene.one_way(to_thrower=False),
    Action.SWAP: lambda scene: scene.swap(with_thrower=True),
    Action.SWAP_LEFT: lambda scene: scene.swap_with_neighbour(-1),
    Action.SWAP_RIGHT: lambda scene: scene.swap_with_neighbour(1),
    Action.OTHERS_SWAP: lambda scene: scene.swap(with_thrower=False),
    Action.ALL_LEFT: lambda scene: scene.pass_all(-1),
    Action.ALL_RIGHT: lambda scene: scene.pass_all(1),
    Action.UNWRAP: lambda scene: scene.unwrap(may_be_anothers=False),
    Action.UNWRAP_ANY: lambda scene: scene.unwrap(may_be_anothers=True),
}
