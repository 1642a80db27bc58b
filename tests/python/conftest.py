import json
import os
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", SOURCE)).resolve()


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def source():
    return SOURCE


@pytest.fixture
def program():
    """Gives the program's output for Python's settings, or None if it refuses them."""

    def run(command, text="", **settings):
        arguments = [BUILD / "leaper", command]
        for name, value in settings.items():
            option = {"start": "from", "target": "to"}.get(name, name.replace("_", "-"))
            if value is not None:
                arguments.append(f"--{option}" + ("" if value is True else f"={value}"))
        done = subprocess.run(arguments, input=text.encode(), capture_output=True)
        assert done.returncode in (0, 1, 2), done.stderr
        if done.returncode:
            return None
        is_json = settings.get("format") == "json"
        return json.loads(done.stdout) if is_json else done.stdout.decode()

    return run
