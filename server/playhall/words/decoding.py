"""From a file's bytes to its text, or to the reason why it has none."""

import chardet

from playhall.words.reading import Notes, WordFileError

_DOCUMENTS = {
    b"PK\x03\x04": "a Word or ZIP file, or a damaged workbook",
    b"\xd0\xcf\x11\xe0": "an old or locked Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text (RTF) document",
    b"\x1f\x8b": "a compressed archive",
}


def decode(data: bytes, chosen: str | None, notes: Notes) -> str:
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise WordFileError("document", f"This is {kind}: save it as text, CSV or .xlsx.")
    if not (encoding := chosen or _detect(data)):
        raise WordFileError("binary", "This is a binary file, not text with words in it.")
    if chosen or encoding.upper().startswith(("UTF-16", "UTF-32")):
        notes["encoding"] = encoding
    elif not encoding.upper().startswith(("UTF-8", "ASCII")):
        notes["maybe_encoding"] = encoding
    try:
        return data.decode(encoding, "replace")
    except (LookupError, UnicodeError):
        message = f"There is no encoding “{encoding}”. Give one such as Windows-1252."
        raise WordFileError("unknown_encoding", message) from None


def _detect(data: bytes) -> str | None:
    # Among the older encodings too, a lone `école` would be taken for DOS's `Úcole`.
    era = chardet.EncodingEra.MODERN_WEB
    text = data.removesuffix(b"\x1a")  # Ctrl+Z ends the files of some old editors.
    return chardet.detect(text, encoding_era=era, max_bytes=len(data) + 1)["encoding"]
