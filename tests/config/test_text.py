import pytest

from config.text import Unreadable, decode

TEXT = "raise army\nsay “Zoë” – 5 €\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_file_pasted_together_from_two_encodings_is_read():
    assert decode(TEXT.encode("utf-8-sig") + TEXT.encode("cp1252")) == TEXT * 2
    assert decode(TEXT.encode() + TEXT.encode("utf-8-sig")) == TEXT * 2


def test_cyrillic_utf16_needs_no_mark():
    text = "Пуэлла: 1\nБо: 2\n"
    assert decode(text.encode("utf-16-le")) == text


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"PK\x03\x04rest", "Word document"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1\\ansi raise army}", "rich text"),
        (b"\x89PNG\r\n", "picture"),
        (bytes(range(1, 128)), "binary"),
        (bytes(range(256)), "not text"),
        (TEXT.encode("utf-16")[:-1], "damaged"),
    ],
)
def test_what_is_not_text_is_refused_with_the_cause(raw, cause):
    with pytest.raises(Unreadable, match=cause):
        decode(raw)
