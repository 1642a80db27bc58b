"""Each way of installing gives a package that needs no checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-build-isolation", "--no-index", "--no-deps"]
TRIAL = """
import leaper, os
assert leaper.__file__.startswith(os.getcwd())
assert os.path.exists(os.path.join(leaper.__path__[0], "py.typed"))
print(leaper.Search("zebra").distance("a1", "c4"), leaper.Piece("rose").name)
print(leaper.Search(game="chess", captures="enemy").distance("b1", "k"))
"""


def run(*command, **variables):
    environment = {**os.environ, "CFLAGS": "-O0 -g0", **variables}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def succeed(*command, **variables):
    done = run(*command, **variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_and_try(what, checkout):
    succeed(*PIP, "install", *OFFLINE, "--target", "site", what)
    shutil.rmtree(checkout)
    output = succeed(sys.executable, "-c", TRIAL, PYTHONPATH="site")
    assert output == "1 rose\n4\n"


@pytest.fixture
def checkout(source, tmp_path):
    copy = tmp_path / "checkout"
    built = shutil.ignore_patterns(".*", "*.o", "*.lo", "*.la", "*.egg-info")
    for folder in "src", "plugins", "rules", "docs":
        shutil.copytree(source / folder, copy / folder, ignore=built)
    for name in "configure.ac", "pyproject.toml", "setup.py", "MANIFEST.in":
        shutil.copy(source / name, copy)
    return copy


def test_a_wheel_made_from_the_source_distribution(checkout):
    succeed(sys.executable, "-m", "build", "--no-isolation", "-o", "dist", checkout)
    install_and_try(*Path("dist").glob("*.whl"), checkout)


def test_a_git_url(checkout):
    git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@test"]
    for command in ["init"], ["add", "."], ["commit", "-m", "test"]:
        succeed(*git, *command)
    install_and_try(f"git+{checkout.as_uri()}", checkout)


def test_a_missing_requirement_is_named(checkout):
    done = run(*PIP, "wheel", *OFFLINE, checkout, PKG_CONFIG_LIBDIR="/nowhere")
    assert done.returncode and "without libyaml (libyaml-dev)" in done.stderr
