#!/usr/bin/env python3
"""Brings the .ts files up to date with the source, and lists the texts that still need translating.

lupdate finds the window's tr() calls. core/ has no Qt, so its phrase() calls are handed to lupdate in a temporary file.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
PHRASE = re.compile(r'\bphrase\(\s*((?:"(?:[^"\\\n]|\\.)*"\s*)+)')


def sources(*folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))


def phrases_as_qt_source() -> str:
    literals = (found for path in sources("core", "ui") for found in PHRASE.findall(path.read_text(encoding="utf-8")))
    return "".join(f'QT_TRANSLATE_NOOP("core", {literal});\n' for literal in literals)


def untranslated(catalogue: Path) -> list[str]:
    messages = ElementTree.parse(catalogue).iter("message")
    return [each.findtext("source", "") for each in messages if each.find("translation[@type]") is not None]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and exit with 1 if a text is missing")
    arguments = parser.parse_args()
    lupdate = shutil.which("lupdate", path=os.pathsep.join(["/usr/lib/qt6/bin", *os.get_exec_path()]))
    if lupdate is None:
        sys.exit("Qt's lupdate was not found. On Debian it is in the package qt6-l10n-tools.")

    with tempfile.TemporaryDirectory() as scratch:
        catalogues = sorted(FOLDER.glob("carina_*.ts"))
        if arguments.check:
            catalogues = [Path(shutil.copy(catalogue, scratch)) for catalogue in catalogues]
        phrases = Path(scratch, "phrases.cpp")
        phrases.write_text(phrases_as_qt_source(), encoding="utf-8")
        options = ["-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT)]
        subprocess.run([lupdate, *options, phrases, *sources("ui", "app/gui"), "-ts", *catalogues], check=True)
        missing = [f"{catalogue.name}: {text}" for catalogue in catalogues for text in untranslated(catalogue)]
    print("\n".join(missing) or "Every text is translated.")
    return 1 if missing and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
