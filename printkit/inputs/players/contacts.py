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

_PART = "[a-z0-9._-]{1,64}"  # of an address, before or after its @
_EMAILS = (
    rf"{_IN_AN_ADDRESS}{{1,64}}[@＠]{_IN_A_DOMAIN}{{1,63}}(?:\.{_IN_A_DOMAIN}{{1,63}})+",
    # An address that is mistyped or spelled out counts only in lower case, so that no name is taken for one.
    rf"(?<!{_IN_AN_ADDRESS}){_PART}(?:@{_PART}(?:,[a-z]{{2,3}}\b)?|(?: @ | ?[(\[]at[)\]] ?){_PART}\.[a-z]{{2,9}}"
    rf"| at {_PART}(?: dot [a-z]{{2,9}})+)",
)
# These stay uncompiled, since compiling them is slow and a party with no names never needs them.
EMAIL = rf"[<(\[（]?(?:mailto:)?(?:{'|'.join(_EMAILS)})[>)\]）]?"
PHONE = (
    rf"(?<!{_DIGIT})(?<!{_DIGIT}[-/.])[<(\[（]{{0,2}}(?:[+＋] ?)?(?!{_DATE}){_DIGIT}(?:{_BETWEEN_DIGITS}{_DIGIT}){{6,}}"
    rf"(?:,? ?(?:x|ext\.?) ?{_DIGIT}{{1,5}})?[>)\]）]?"
)
_SIGN_OF_A_CONTACT = re.compile(r"[@＠\d]|at[)\]]| dot ")  # a quick test, which most names fail
_PLAIN_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{1,63}")  # a quick test, for a column of them
_REMOVED = "\0"  # marks where a contact stood
_LABEL = (  # such as "tel:" or "e-mail"
    r"(?:\b(?:e-?mail|mail|correo|courriel|t[eé]l|phone|telefone?|tel[eé]fono|t[eé]l[eé]phone|mobile?|mob|m[oó]vil|cell?"
    r"|celular|handy|portable|whatsapp|whats|zap|home|work)\b[.:#]*|\b[a-z]{1,2}:|[📞📱☎📧✉]\ufe0f?)"
)
# A removed contact, with the punctuation and the label that went with it.
_REMOVED_WITH_LABEL = rf"(?i)(?:[ \t,;:/|·–—-]{{0,9}}[(\[]?(?:{_LABEL} ?)?{_REMOVED}(?: ?\({_LABEL}\))?[)\]]?)+"


def without_contacts(text: str) -> str:
    """Return the text without any email or phone number, or the dash, brackets or "tel:" that went with one."""
    if not _SIGN_OF_A_CONTACT.search(text):
        return text
    marked = text.replace(_REMOVED, "")
    if any(sign in marked for sign in ("@", "＠", "at)", "at]", " dot ")):
        marked = re.sub(EMAIL, _REMOVED, marked)
    marked = re.sub(PHONE, _REMOVED, marked)
    if _REMOVED not in marked:
        return text
    marked = re.sub(_REMOVED_WITH_LABEL, _REMOVED, marked)
    # A dash keeps any words after the contact from becoming part of the name before it.
    marked = re.sub(rf"{_REMOVED}\s*(?=[^\W\d])", " - ", marked)
    rest = " ".join(marked.replace(_REMOVED, " ").split()).strip(" ,;:/|·–—-")
    unquoted = re.sub(r'^"([^"]*)"', r"\1", rest)
    return without_contacts(unquoted)  # digits from either side of a removed contact may have joined into a number


def contact_in(text: str) -> str:
    """Return the first email in the text in lower case, or else the digits of its first phone number, or else ''."""
    if _PLAIN_EMAIL.fullmatch(text):
        return text.casefold()
    if "@" in text and (address := re.search(EMAIL, text)):
        return address[0].strip("<>()[]").casefold().removeprefix("mailto:")
    number = re.search(PHONE, text)
    return re.sub(r"\D", "", number[0]) if number else ""
