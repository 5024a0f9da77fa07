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


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("TURNWARDEN_WORKERS=two", "TURNWARDEN_WORKERS is 'two'"),
        ("TURNWARDEN_WORKERS=100000000", "from 0 to 64"),
        ("TURNWARDEN_BACKUP=0", "line 4: There is no setting TURNWARDEN_BACKUP. Did you mean TURNWARDEN_BACKUPS"),
        ("abc.def.ghi", "line 4: This must be NAME=value"),
        ("DISCORD_TOKEN: abc.def.ghi", "line 4: This must be NAME=value"),
        ('TURNWARDEN_DATA="C:\\turnwarden"', "single quotes"),
        ("TURNWARDEN_DATA=~nobody-at-all/data", "no such home folder"),
        ("TURNWARDEN_API_URL=proxy:8080", "begins with https://"),
        ("TURNWARDEN_DATA=$HOME/games", "line 4: Write .HOME with braces"),
    ],
)
def test_a_mistake_is_named_without_showing_the_token(tmp_path, line, why):
    (tmp_path / ".env").write_text(f"COMPOSE_PROFILES\nTURNWARDEN_TAG=latest\n\n{line}\n")
    with pytest.raises(SettingError, match=why) as refused:
        load_settings({}, tmp_path / ".env")
    assert "abc" not in str(refused.value).lower()


@pytest.mark.parametrize("line", ["TURNWARDEN_DATA=${HOME}/games", 'export TURNWARDEN_DATA="${HOME}/games"  # mine'])
def test_a_value_is_read_as_other_tools_read_it(tmp_path, monkeypatch, line):
    monkeypatch.setenv("HOME", "/home/gwen")
    (tmp_path / ".env").write_text(line)
    assert load_settings({}, tmp_path / ".env").data.as_posix() == "/home/gwen/games"
