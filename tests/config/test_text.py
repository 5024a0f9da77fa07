import pytest

from config.text import Unreadable, decode

TEXT = "raise army\nsay “Zoë” – 5 €\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_file_pasted_together_from_two_encodings_keeps_its_ascii():
    assert decode("Zoë\n".encode() + "say café\n".encode("cp1252")).splitlines()[1].startswith("say caf")


def test_two_marked_files_pasted_together_are_read():
    assert decode(TEXT.encode() + TEXT.encode("utf-8-sig")) == TEXT * 2


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(text, "cp1251") for text in ("Привет", "raise army\nsay Привет, как дела?\n")],
        *[
            (text, "cp1252")
            for text in (
                "Zoë",
                "say café",
                "– a\n– b\n",
                "say Øl på\n",
                "say ação não é\n",
                "say Größe über\n",
                "say £5",
                "Hyvää päivää",
            )
        ],
        *[(text, "utf-8") for text in ("", "say £5\n", "– a\n– b\n", "Пуэлла: 1\nБо: 2\n", "# coding: cp1252\né")],
    ],
)
def test_a_short_file_is_read_in_its_own_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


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
