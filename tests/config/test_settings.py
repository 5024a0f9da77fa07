import pytest

from config.settings import SettingError, load_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_token_reads_however_the_file_was_saved(tmp_path, encoding):
    (tmp_path / ".env").write_bytes('# mine\r\nDiscord_Token = "Bot abc.def" \r\n'.encode(encoding))
    settings = load_settings({"DISCORD_TOKEN": " "}, tmp_path / ".env")
    assert settings.token == "abc.def"
    assert "abc" not in repr(settings)


def test_the_environment_outranks_the_file(tmp_path):
    (tmp_path / ".env").write_text("TURNWARDEN_WORKERS=4\nTURNWARDEN_DATA=here\n")
    settings = load_settings({"TURNWARDEN_WORKERS": "1"}, tmp_path / ".env")
    assert (settings.workers, str(settings.data)) == (1, "here")


def test_a_bad_number_is_named(tmp_path):
    with pytest.raises(SettingError, match="TURNWARDEN_WORKERS is 'two'"):
        load_settings({"TURNWARDEN_WORKERS": "two"}, tmp_path / ".env")
