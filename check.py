"""Run every check and test, installing what they need. Arguments go to pytest."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from scripts.chromium import SETTING, find_chromium, prepare_chromium
from scripts.environment import BIN, PYTHON, ROOT, prepare, say
from scripts.firefox import prepare_firefox
from scripts.node import has_system_node, prepare_npm

EXTRAS = ("dev", "cluster", "rl")


def main(pytest_arguments: list[str]) -> int:
    prepare(EXTRAS if has_system_node() else (*EXTRAS, "node"))
    npm = prepare_npm()
    prepare_chromium()
    prepare_firefox()
    checks: dict[str, list[str | Path]] = {
        "Ruff lint": [PYTHON, "-m", "ruff", "check"],
        "Ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "Import rules": [BIN / "lint-imports", "--no-logo"],
        "TypeScript": [npm, "run", "--silent", "types"],
        "Biome": [npm, "run", "--silent", "lint"],
        "Page logic": [npm, "test", "--silent"],
        "pytest": [PYTHON, "-m", "pytest", "-n", "auto", *pytest_arguments],
    }
    failed = [name for name, command in checks.items() if not passes(name, command)]
    if not find_chromium(PYTHON):
        say(f"\nNO CHROMIUM: THE BROWSER TESTS DID NOT RUN. Install it, or set {SETTING}.")
    say(f"\nFailed: {', '.join(failed)}." if failed else "\nAll checks passed.")
    return 1 if failed else 0


def passes(name: str, command: list[str | Path]) -> bool:
    say(f"\n== {name} ==")
    return subprocess.call(command, cwd=ROOT) == 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
