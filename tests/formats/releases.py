"""The code of earlier releases, from this repository's history."""

import io
import subprocess
import zipfile

import pytest

from tests.loopback.process import ROOT

COMMITS = {"1.0": "b324582"}


def unpack(version, folder):
    """Puts a release's files in a folder, and returns it. The test is skipped where the history lacks that release."""
    done = subprocess.run(["git", "archive", "--format=zip", COMMITS[version]], cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"This copy's history lacks version {version}.")
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
    return folder
