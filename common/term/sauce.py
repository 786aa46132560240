"""SAUCE: the record that an art editor puts at the end of a file, to say how it is to be drawn."""

_MARK = b"SAUCE00"
_SIZE = 128
_COMMENTS_MARK = b"COMNT"
_COMMENT_SIZE = 64
_PADDING = b"\x1a\0\r\n"  # what XMODEM or a text editor may add after the record
_MOST_PADDING = 1024
_TEXT_KINDS = ((1, 0), (1, 1), (1, 2))  # ASCII, ANSI, and animated ANSI
_USUAL_COLUMNS = 80
_MOST_COLUMNS = 4096


class Sauce:
    """What a record says of drawing. A file that has none is as if its record were all zeros."""

    def __init__(self, record: bytes = bytes(_SIZE)) -> None:
        self.kind = (record[94], record[95])  # its data type and file type
        is_text = self.kind in _TEXT_KINDS  # For other kinds these fields have other meanings.
        columns = int.from_bytes(record[96:98], "little") if is_text else 0
        self.columns = columns if 0 < columns <= _MOST_COLUMNS else _USUAL_COLUMNS
        self.ice = is_text and bool(record[105] & 1)  # whether blinking stands for bright paper
        self.font = record[106:].partition(b"\0")[0].decode("latin-1").strip() if is_text else ""

    @property
    def code_page(self) -> str | None:
        """Of its font, as in "IBM VGA 850". Python may have no such codec."""
        maker, *words = self.font.split() or [""]
        if maker == "IBM":
            return f"cp{words[1]}" if len(words) > 1 else "cp437"
        return "latin-1" if maker == "Amiga" else None


def split_sauce(data: bytes) -> tuple[bytes, Sauce]:
    """A file without its record and its comments, and what the record says."""
    start = data.rfind(_MARK, -_SIZE - _MOST_PADDING)
    record = data[start : start + _SIZE]
    if start < 0 or len(record) < _SIZE or data[start + _SIZE :].strip(_PADDING):
        return data, Sauce()
    comments = start - len(_COMMENTS_MARK) - record[104] * _COMMENT_SIZE
    has_comments = comments >= 0 and data.startswith(_COMMENTS_MARK, comments)
    return data[: comments if has_comments else start], Sauce(record)
