"""Finds emails and phone numbers, which no output may hold.

The page takes them out of what it stores with these same patterns, so they keep to what JavaScript reads alike.
"""

import re

_DIGIT = "[0-9０-９٠-٩۰-۹०-९]"
_IN_AN_ADDRESS = r'[^\s@＠<>()\[\],;:/|"、，（）：]'
_IN_A_DOMAIN = _IN_AN_ADDRESS.replace("^", "^.!?*~")
_DATES = (
    r"20[0-9]{2}[-/.][01]?[0-9][-/.][0-3]?[0-9]",
    r"[0-3]?[0-9][-/.][0-3]?[0-9][-/.](?:20[0-9]{2}|[0-9]{2}(?= [0-9]{1,2}:))",
)
_DATE = rf"(?:{'|'.join(_DATES)})(?!{_DIGIT})"
_BETWEEN_DIGITS = "[ \u00a0\u202f()._（）/·‐‑‒–—−－-]{0,3}"

_SMALL = "[a-z0-9._-]{1,64}"
_EMAILS = (
    rf"{_IN_AN_ADDRESS}{{1,64}}[@＠]{_IN_A_DOMAIN}{{1,63}}(?:\.{_IN_A_DOMAIN}{{1,63}})+",
    # Mistyped or spelled out, and so only in small letters.
    rf"(?<!{_IN_AN_ADDRESS}){_SMALL}(?:@{_SMALL}(?:,[a-z]{{2,3}}\b)?|(?: @ | ?[(\[]at[)\]] ?){_SMALL}\.[a-z]{{2,9}}"
    rf"| at {_SMALL}(?: dot [a-z]{{2,9}})+)",
)
# These are slow to compile, and a party with no names never needs them.
EMAIL = rf"[<(\[（]?(?:mailto:)?(?:{'|'.join(_EMAILS)})[>)\]）]?"
PHONE = (
    rf"(?<!{_DIGIT})(?<!{_DIGIT}[-/.])[<(\[（]{{0,2}}(?:[+＋] ?)?(?!{_DATE}){_DIGIT}(?:{_BETWEEN_DIGITS}{_DIGIT}){{6,}}"
    rf"(?:,? ?(?:x|ext\.?) ?{_DIGIT}{{1,5}})?[>)\]）]?"
)
_SIGN_OF_A_CONTACT = re.compile(r"[@＠\d]|at[)\]]| dot ")  # a quick test, which most names fail
_PLAIN_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{1,63}")  # a quick test, for a column of them
_GONE = "\0"
_LABEL = (
    r"(?:\b(?:e-?mail|mail|correo|courriel|t[eé]l|phone|telefone?|tel[eé]fono|t[eé]l[eé]phone|mobile?|mob|m[oó]vil|cell?"
    r"|celular|handy|portable|whatsapp|whats|zap|home|work)\b[.:#]*|\b[a-z]{1,2}:|[📞📱☎📧✉]\ufe0f?)"
)
_WHAT_IS_LEFT = rf"(?i)(?:[ \t,;:/|·–—-]{{0,9}}[(\[]?(?:{_LABEL} ?)?{_GONE}(?: ?\({_LABEL}\))?[)\]]?)+"


def without_contacts(text: str) -> str:
    """Removes emails and phone numbers, with the dash, the brackets or the "tel:" that went with each."""
    if not _SIGN_OF_A_CONTACT.search(text):
        return text
    marked = text.replace(_GONE, "")
    if any(sign in marked for sign in ("@", "＠", "at)", "at]", " dot ")):
        marked = re.sub(EMAIL, _GONE, marked)
    if _GONE not in (marked := re.sub(PHONE, _GONE, marked)):
        return text
    # Words after it are no part of the name before it.
    parted = re.sub(rf"{_GONE}\s*(?=[^\W\d])", " - ", re.sub(_WHAT_IS_LEFT, _GONE, marked))
    rest = " ".join(parted.replace(_GONE, " ").split()).strip(" ,;:/|·–—-")
    return without_contacts(re.sub(r'^"([^"]*)"', r"\1", rest))  # figures on either side of it may now make a number


def contact_in(text: str) -> str:
    """Return the email in a text, or else its phone number, spelled so that two can be compared."""
    if _PLAIN_EMAIL.fullmatch(text):
        return text.casefold()
    if "@" in text and (address := re.search(EMAIL, text)):
        return address[0].strip("<>()[]").casefold().removeprefix("mailto:")
    number = re.search(PHONE, text)
    return re.sub(r"\D", "", number[0]) if number else ""
