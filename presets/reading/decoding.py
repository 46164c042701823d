"""A file's bytes as text, whichever editor saved them."""

import codecs
import re
import stat
from pathlib import Path

from presets.errors import PresetError, Problem, refusal
from presets.limits import MAX_FILE_BYTES

_MARKS = (  # the marks of UTF-32 begin like those of UTF-16, so they come first
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
# What other code pages look like when read as Windows-1252: words that are all accents
# (Cyrillic, Greek, Asian scripts), or signs and capitals inside words (Mac, Central Europe).
_FOREIGN = re.compile(
    "\ufffd|[\xc0-\xff]{4}|[a-z][ŠŽŸŒƒˆ†‡‰]|[A-Za-z][£¥§¤¦¨¯±³¶¸¹¼½¾¿ƒˆ†‡‰˜][a-z]"
)
_COMMENT = re.compile(r"(?:^|(?<=\s))# .*", re.MULTILINE)
_SAVE_AGAIN = "save the file as plain text in UTF-8"


def read_bytes(path: Path) -> bytes:
    """An ordinary file's bytes, to one past the limit. Never waits on a pipe or a device."""
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            what = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
            raise PresetError(f"{path}: this is {what}, but an ordinary file is needed")
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except PresetError:
        raise
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise PresetError(f"{path}: cannot read the file: {reason}") from None


def decoded(data: bytes | str, name: str) -> str:
    """The text, with every line ended by a line feed."""
    size = len(data.encode("utf-8", "replace") if isinstance(data, str) else data)
    if size > MAX_FILE_BYTES:
        raise PresetError(
            f"{name}: the file is too large; the limit is 1 MB ({MAX_FILE_BYTES:,} bytes)"
        )
    text = data if isinstance(data, str) else _unicode(data, name)
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))  # DOS ends a file with ^Z
    if control := _CONTROL.search(text):
        message = f"found the control character U+{ord(control[0]):04X}; {_SAVE_AGAIN}"
        raise _refusal_after(text[: control.start()], message, name)
    return text


def _unicode(data: bytes, name: str) -> str:
    if data.startswith(_DOCUMENTS):
        raise _refusal_after("", f"this is a word processor's document; {_SAVE_AGAIN}", name)
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            message = f"this {encoding[:6].upper()} text is damaged or cut short; {_SAVE_AGAIN}"
            raise _refusal_after(data[: error.start].decode(encoding), message, name) from None
    text = data.decode("utf-8", "surrogateescape")
    if not _STRAY_BYTE.search(text):
        return text
    # Byte by byte, since a file that two editors have touched may hold both encodings.
    text = text.translate(_WINDOWS_1252)
    meant = _COMMENT.sub("", _LINE_END.sub("\n", text))
    if foreign := _FOREIGN.search(meant):
        message = f"the encoding is neither Unicode nor Windows-1252; {_SAVE_AGAIN}"
        raise _refusal_after(meant[: foreign.start()], message, name)
    return text


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or by the zero bytes that pad keys and spaces."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    zeros = [data[offset::4].count(0) for offset in range(4)]
    if sum(zeros) * 20 <= len(data):
        return None
    if min(zeros[0], zeros[3]) * 8 < len(data) and min(zeros[1:3]) * 8 > len(data):
        return "utf-32-le" if zeros[3] > zeros[0] else "utf-32-be"
    return "utf-16-le" if zeros[1] + zeros[3] > zeros[0] + zeros[2] else "utf-16-be"


def _refusal_after(before: str, message: str, name: str) -> PresetError:
    return refusal(name, Problem(_LINE_END.sub("\n", before).count("\n") + 1, (), message))
