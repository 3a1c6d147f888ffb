"""From a file's bytes to its text, or to the reason why it has none."""

import codecs
import re

from playhall.words.reading import Notes, WordFileError

_SIGNATURES = {
    b"PK\x03\x04": "a Word or ZIP file, or a damaged workbook",
    b"\xd0\xcf\x11\xe0": "an old or locked Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text (RTF) document",
    b"\x1f\x8b": "a compressed archive",
}
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE = 1 << 16


def decode(data: bytes, notes: Notes) -> str:
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise WordFileError("document", f"This is {kind}: save it as text, CSV or .xlsx.")
    if encoding := _wide_encoding(data[:_SAMPLE]):
        notes["encoding"] = encoding
        text = data.decode(encoding, "replace")
        _refuse_binary(text)
        return text
    _refuse_binary(data[:_SAMPLE].decode("latin-1"))
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _decode_legacy(data.removeprefix(codecs.BOM_UTF8), notes)


def _wide_encoding(start: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in zero bytes that keep to one side of each pair: in nearly
    # every pair for Latin letters, and at least at each line's end for other scripts.
    even, odd = start[::2], start[1::2]
    for encoding, high, low in ("UTF-16LE", odd, even), ("UTF-16BE", even, odd):
        zeros = high.count(0)
        line_ends = start.count("\n".encode(encoding))
        if (zeros > len(high) / 2 or line_ends > len(high) / 30) and low.count(0) <= zeros / 10:
            return encoding
    return None


def _refuse_binary(text: str) -> None:
    start = text[:_SAMPLE]
    if len(_CONTROL.findall(start)) > max(len(start) / 100, 0 if "\0" in start else 2):
        raise WordFileError("binary", "This is a binary file, not text with words in it.")


def _decode_legacy(data: bytes, notes: Notes) -> str:
    """Decode line by line, since a list that was pasted together may be partly UTF-8."""
    lines = data.splitlines()
    legacy = [line for line in lines if not _is_utf8(line)]
    encoding = notes["encoding"] = _legacy_encoding(b"\n".join(legacy)[:_SAMPLE])
    if len(legacy) == sum(not line.isascii() for line in lines):
        return data.decode(encoding, "replace")
    return "\n".join(
        line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines
    )


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode("utf-8", "ignore").encode() == line


def _legacy_encoding(text: bytes) -> str:
    """Windows-1252, unless the words would be nonsense in it."""
    high = sum(byte > 0x7F for byte in text)
    # Cyrillic or Greek would be whole words of accents; Polish, words with signs such as ³ in them.
    runs = (run for run in re.findall(rb"[\x80-\xff]{3,}", text) if len(set(run)) > 2)
    signs = re.findall(rb"[\xa3\xa5\xaf\xb1\xb3\xb9\xbf][A-Za-z]|[a-z][\x81-\x84][a-z]", text)
    if sum(map(len, runs)) > high / 2 or len(signs) > high / 10:
        raise WordFileError(
            "unknown_encoding", "The file's encoding cannot be told for sure: save it as UTF-8."
        )
    if len(re.findall(rb"[a-z][\x8a\x8c\x8e\x9f]", text)) > high / 10:
        return "Mac-Roman"  # Its ä, å, é and ü would be capitals in the middle of words.
    if re.search(rb"[\xa6\xa8\xb8][a-z]|[a-z][\xa8\xb8]", text):
        return "ISO-8859-15"  # Its š and ž would be loose accents.
    if re.search(rb"[\xd5\xf5]", text) and re.search(rb"[\xd0\xde\xf0\xfe]", text):
        return "Windows-1257"  # Estonian š and ž would be Icelandic ð and þ, beside an õ.
    return "Windows-1252"
