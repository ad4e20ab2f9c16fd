"""Reads the party file that a kit's PDF carries."""

import io
import logging
from typing import Any, cast

from printkit.inputs.file_contents import MEGABYTE, PDF_MARK, Pasted, file_bytes
from printkit.inputs.party_file import PARTY_FILE, PARTY_FILE_KIND, PartyFile, open_party_file
from printkit.inputs.people import without_implied_count
from printkit.inputs.settings import FILE_SETTINGS
from printkit.kinds import File
from printkit.pdf.attachment import checksum
from printkit.problems import BadValue, Report

ATTACHMENT_NAME = "party.toml"
KIT_FILE_KIND = File(most_megabytes=50)
MOST_READS = 400_000  # the largest kit takes about half of these


class _LimitedReads(io.BytesIO):
    """A stream that raises BadValue after MOST_READS reads.

    pypdf parses a few bytes at a time, and would spend a minute on some files. This stops it in a second or so.
    """

    reads = 0

    def read(self, size: int | None = -1) -> bytes:
        """Read as any stream does, or raise BadValue if there have been too many reads."""
        self.reads += 1
        if self.reads > MOST_READS:
            raise BadValue("kit-damaged")
        return super().read(size)


def open_kit_file(data: object) -> PartyFile:
    """Return the party that is attached to a kit's PDF, given the PDF's bytes.

    Never raises: a PDF that can't be reopened gives no settings, and a finding that says why.
    """
    report = Report()
    with report.catch_bad_value(PARTY_FILE, setting="kit"):
        opened = open_party_file(Pasted(_extract_party_file(file_bytes(data, KIT_FILE_KIND))))
        if opened.settings.keys() & FILE_SETTINGS:  # no kit of ours does, and a stranger's mustn't pick what is read
            raise BadValue("kit-without-party")
        settings = without_implied_count(opened.settings)  # a kit from 0.3 always has a head count
        return opened._replace(settings=settings, lines={})  # the host has never seen its lines
    return PartyFile(findings=tuple(report.findings))


def _extract_party_file(data: bytes) -> bytes:
    """Return the party file that is attached to a PDF. Raises BadValue if there is none, or if either is damaged."""
    if not data.startswith(PDF_MARK):
        raise BadValue("not-a-pdf")
    import pypdf  # slow to load, and only this needs it

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its remarks on a damaged file are no help to a host
    most_bytes = PARTY_FILE_KIND.most_megabytes * MEGABYTE
    try:
        with pypdf.apply_configuration(
            zlib_maximum_output_length=most_bytes, stream_decoding_work_maximum_length=most_bytes
        ):
            # Strictly, since mending a damaged file is slow, and may lose part of the party.
            reader = pypdf.PdfReader(_LimitedReads(data), strict=True)
            files = () if reader.is_encrypted else reader.attachment_list
            file = next((file for file in files if file.name == ATTACHMENT_NAME and file.checksum), None)
            content, expected = (file.content, cast(Any, file.checksum).original_bytes) if file else (b"", b"")
    except Exception:  # pypdf lets many kinds through for a damaged file
        raise BadValue("kit-damaged") from None
    if not expected:
        raise BadValue("kit-without-party")
    if expected != checksum(content):  # even strictly, pypdf gives what it can of a damaged stream
        raise BadValue("kit-damaged")
    return content
