"""Builds the Python package, with the library, the pieces and the plugins inside it."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

VERSION = re.findall(r"AC_INIT\(.*\[(.*)\]\)", Path("configure.ac").read_text())[0]
FLAGS = ["-std=c11", "-fvisibility=hidden", "-fno-tree-slp-vectorize"]
OPTIONAL = {"gmp": "HAVE_GMP", "libpng": "HAVE_PNG"}


def pkg_config(*arguments: str) -> list[str] | None:
    """The flags that it prints, or None if the library is missing."""
    run = subprocess.run(["pkg-config", *arguments], capture_output=True, text=True)
    return None if run.returncode else shlex.split(run.stdout)


def check_requirements(compiler: str) -> None:
    header = Path(sysconfig.get_path("include"), "Python.h")
    has_pkg_config = shutil.which("pkg-config")
    found = {
        "a C compiler (gcc)": shutil.which(compiler),
        "Python's headers (python3-dev)": header.exists(),
        "pkg-config (pkg-config)": has_pkg_config,
        "libyaml (libyaml-dev)": not has_pkg_config or pkg_config("yaml-0.1") == [],
    }
    missing = ", ".join(name for name, is_there in found.items() if not is_there)
    if missing:
        sys.exit(
            f"leaper cannot be built without {missing}. Install that, and try again. "
            "The name in brackets is that of the package on Debian and Ubuntu."
        )


def generate(folder: Path, libraries: list[str]) -> str:
    """Writes what configure and make would, and returns the one source among it."""
    features = [OPTIONAL[name] for name in libraries if name in OPTIONAL]
    places = ["BINDIR", "LIBDIR", "RULESDIR", "PLUGINDIR"]
    elephant = "".join(f"\\{b:03o}" for b in Path("rules/elephant.yaml").read_bytes())
    texts = {
        "config.h": "".join(f"#define {name} 1\n" for name in features)
        + f'#define _GNU_SOURCE 1\n#define PACKAGE_VERSION "{VERSION}"\n',
        "installation.h": "".join(f'#define LP_{p} "/nowhere"\n' for p in places),
        "elephant_yaml.c": f'const char lp_elephant_yaml[] = "{elephant}";\n',
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text)
    return str(folder / "elephant_yaml.c")


def readme() -> str:
    """The manual's other pages are not in the package, so links to them become text."""
    page = Path("docs/python.md").read_text(encoding="utf-8")
    return re.sub(r"\[([^][]+)\]\(([\w-]+\.md)[^)]*\)", r"\1 (`docs/\2`)", page)


def library_sources() -> list[str]:
    paths = Path("src").rglob("*.c")
    return sorted(str(p) for p in paths if p.parts[1] not in ("cli", "js", "python"))


class Build(build_ext):  # type: ignore[misc]
    def compile(self, sources: list[str], flags: list[str]) -> list[str]:
        """Returns the objects. This uses all cores, which setuptools would not."""

        def one(source: str) -> str:
            objects = self.compiler.compile(
                [source],
                self.build_temp,
                macros=[("_DEFAULT_SOURCE", None)],
                include_dirs=[self.build_temp, "src"],
                extra_postargs=FLAGS + flags,
            )
            return str(objects[0])

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(one, sources))

    def build_extension(self, extension: Extension) -> None:
        check_requirements(self.compiler.compiler_so[0])
        libraries = ["yaml-0.1", *(n for n in OPTIONAL if pkg_config(n) is not None)]
        sources = [*library_sources(), generate(Path(self.build_temp), libraries)]
        flags = pkg_config("--cflags", *libraries) or []
        extension.extra_objects = self.compile(sources, flags)
        extension.extra_link_args += pkg_config("--libs", *libraries) or []
        self.force = True
        super().build_extension(extension)

    def run(self) -> None:
        """The library looks for its pieces in the folder .bundled beside itself."""
        super().run()
        bundled = Path(self.get_ext_fullpath("leaper._core")).parent / ".bundled"
        shutil.rmtree(bundled, ignore_errors=True)
        shutil.copytree("rules", bundled / "rules")
        for source in Path("plugins").glob("*.c"):
            plugin = bundled / "plugins" / f"{source.stem}.so"
            objects = self.compile([str(source)], [])
            self.compiler.link_shared_object(objects, str(plugin))


setup(
    version=VERSION,
    long_description=readme(),
    long_description_content_type="text/markdown",
    cmdclass={"build_ext": Build},
    options={"build": {"build_base": "_build/python"}},
    ext_modules=[
        Extension(
            "leaper._core",
            sorted(map(str, Path("src/python").glob("*.c"))),
            include_dirs=["src"],
            extra_compile_args=FLAGS,
            # Another libleaper in the process must not replace these functions.
            extra_link_args=["-Wl,-Bsymbolic"] if sys.platform == "linux" else [],
        )
    ],
)
