"""Run every check and test, installing what they need. Arguments go to pytest."""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.chromium import SETTING, find_chromium, prepare_chromium
from scripts.environment import BIN, PYTHON, ROOT, prepare, say
from scripts.firefox import prepare_firefox
from scripts.node import has_system_node, prepare_npm

EXTRAS = ("dev", "cluster", "rl", "train")
# One more than the cores, since a browser test spends much of its time waiting.
WORKERS = (f"--numprocesses={(os.cpu_count() or 1) + 1}", "--maxschedchunk=8")
# Once, or each of the tests' workers would compile the same kernels.
COMPILE = "import spearhead.game, spearhead.geometry.kernel as kernel; kernel.compile_all()"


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
    }
    with ThreadPoolExecutor(1) as beside:
        results = beside.map(run_quietly, checks.values())
        subprocess.call([PYTHON, "-c", COMPILE], cwd=ROOT)
        say("\n== pytest ==")
        tests = subprocess.call([PYTHON, "-m", "pytest", *WORKERS, *pytest_arguments], cwd=ROOT)
        failed = ["pytest"] if tests else []
        for name, result in zip(checks, results, strict=True):
            say(f"\n== {name} ==\n{result.stdout}")
            failed += [name] if result.returncode else []
    if not find_chromium(PYTHON):
        say(f"\nNO CHROMIUM: THE BROWSER TESTS DID NOT RUN. Install it, or set {SETTING}.")
    say(f"\nFailed: {', '.join(failed)}." if failed else "\nAll checks passed.")
    return 1 if failed else 0


def run_quietly(command: list[str | Path]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
