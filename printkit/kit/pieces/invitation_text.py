"""The invitation's text, in the parts that its page, its cards and its picture for a phone all arrange."""

from printkit.kit.context import PartyContext
from printkit.kit.event_link import link_text
from printkit.kit.styles import BODY, HEADING, LEAD, SMALLEST, SPACE, TITLE
from printkit.pdf.accessible_blocks import as_heading
from printkit.pdf.blocks import (
    Block,
    fitted_paragraph,
    gap,
    paragraph,
    stack,
)
from printkit.pdf.document import Document
from printkit.pdf.measure import balanced_width, text_width
from printkit.pdf.text_style import TextStyle


class InvitationText:
    """Lays out the parts of the invitation's text, centred in a column, with every font size multiplied by `scale`."""

    def __init__(self, context: PartyContext, scale: float, width: float) -> None:
        self.context, self.style, self.words = context, context.style, context.words
        self.scale, self.width = scale, width

    def heading(self, name_size: float) -> Block:
        """Return the opening lines: the words of invitation, the game's name at `name_size`, and the title."""
        style = self.style
        invited = self._centred(self.words.say("invitation.invited-to"), style.serif(self._scaled(HEADING + 2)))
        name = self._shrunk_to_one_line(self.words.game_name, style.display(self._scaled(name_size)), TITLE)
        title = self._shrunk_to_one_line(self.context.party.event.title, style.serif(self._scaled(TITLE - 2)), LEAD)
        return stack([invited, as_heading(name), title])

    def when_and_where(self, can_be_written_on: bool = True) -> list[Block]:
        """Return the date, time and place. If the host gave none of them, a paper copy gets blanks to write them in."""
        event, blocks = self.context.party.event, []
        has_details = event.day.typed or event.place or event.arrival.typed or event.ends or event.first_time
        if can_be_written_on and not has_details:
            blocks += [self._blank_to_fill_in(label) for label in self.words.sentences("invitation.blanks")]
        date_style = self.style.display(self._scaled(TITLE - 2), self.style.accent)
        blocks.append(self._shrunk_to_one_line(self.words.say("invitation.date"), date_style, LEAD))
        detail_style = self.style.text(self._scaled(LEAD + 1))
        return blocks + [self._centred(line, detail_style) for line in self.words.sentences("invitation.details")]

    def what_to_bring(self) -> list[Block]:
        """Return the lines that say what gift to bring, and then a few words on how the game goes."""
        bring_style = self.style.bold(self._scaled(LEAD + 1))
        teaser_style = self.style.text(self._scaled(LEAD), self.style.muted)
        teaser_key = f"{self.words.family}/invitation.teaser"
        return self._sentences("invitation.bring", bring_style) + self._sentences(teaser_key, teaser_style)

    def hosts_note(self) -> list[Block]:
        """Return a block for each line of the host's own note. An empty line becomes a gap."""
        text_style = self.style.serif(self._scaled(LEAD + 1))
        lines = self.words.say("invitation.note").splitlines()
        return [self._centred(line, text_style) if line else gap(text_style.size / 2) for line in lines]

    def how_to_reply(self) -> Block:
        """Return the lines that say by when and to whom to reply. The block has no height if there are none."""
        text_style = self.style.bold(self._scaled(BODY + 1), self.style.accent)
        return stack([self._centred(line, text_style) for line in self.words.sentences("invitation.reply")])

    def caption(self, text: str) -> Block:
        """Return the words that say what scanning a QR code does."""
        return self._centred(text, self.style.text(self._scaled(BODY), self.style.muted))

    def link(self) -> Block:
        """Return the event's link as centred, clickable text."""
        return link_text(self.context, self.width, "centre")

    def _scaled(self, font_size: float) -> float:
        """Return a font size multiplied by this layout's scale, but never below the smallest that the kit prints."""
        return max(SMALLEST, font_size * self.scale)

    def _centred(self, text: str, text_style: TextStyle) -> Block:
        """Return a centred paragraph, wrapped so that its lines are about equally long."""
        width = balanced_width(text, text_style, self.width)
        return paragraph(text, text_style, width, "centre").shifted((self.width - width) / 2)

    def _shrunk_to_one_line(self, text: str, text_style: TextStyle, min_size: float) -> Block:
        """Return centred text that shrinks to fit one line, and wraps once it reaches `min_size`, which is scaled."""
        min_size = self.style.legible_size(self._scaled(min_size))
        return fitted_paragraph(text, text_style, self.width, min_size, align="centre")

    def _sentences(self, key: str, text_style: TextStyle) -> list[Block]:
        """Return the sentences under a key of the templates, centred: on one line if they fit, or else one by one."""
        sentences = self.words.sentences(key)
        joined = " ".join(sentences)
        lines = [joined] if text_width(joined, text_style) <= self.width else sentences
        return [self._centred(line, text_style) for line in lines]

    def _blank_to_fill_in(self, label: str) -> Block:
        """Return a label, such as "When", with a line after it for the host to write on."""
        text_style, margin = self.style.serif(self._scaled(HEADING)), self.width * 0.12
        widest_label = max(text_width(other, text_style) for other in self.words.sentences("invitation.blanks"))
        line_left = margin + max(text_style.size * 3.6, widest_label + SPACE / 2)
        height = text_style.size * 2.2

        def draw(doc: Document, x: float, y: float) -> None:
            """Draw the label and its line."""
            doc.write(x + margin, y + height - 4, label, text_style)
            doc.horizontal_line(x + line_left, y + height - 3, self.width - margin - line_left)

        return Block(height, draw)
