"""Installs the Node.js tools that check the page."""

import os
import shutil
import subprocess
import sys

from scripts.environment import BIN, ROOT, fingerprint, is_stamped, output_of, say, write_stamp

OLDEST_NODE = 20
STAMP = ROOT / "node_modules" / "spearhead-installed.txt"


def has_system_node() -> bool:
    """Whether the machine has its own npm, and a Node.js that is new enough."""
    version = output_of(["node", "--print", "parseInt(process.versions.node)"]) or ""
    return version.isdigit() and int(version) >= OLDEST_NODE and shutil.which("npm") is not None


def prepare_npm() -> str:
    """Install what package.json lists, unless it is there already, and return npm's path."""
    # Where the machine has no Node.js, the `node` extra has put one into the environment.
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", "")])
    npm = shutil.which("npm") or "npm"
    needed = {fingerprint(ROOT / "package.json")}
    if not is_stamped(STAMP, needed):
        say("Installing TypeScript, Biome and axe-core into node_modules.")
        if subprocess.call([npm, "install", "--include=dev"], cwd=ROOT) != 0:
            sys.exit("The install failed. Check your connection and run this again.")
        write_stamp(STAMP, needed)
    return npm
