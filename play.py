"""Start the game, installing what it needs into .venv. Arguments go to the `spearhead` command."""

import sys

from scripts.environment import PYTHON, hand_over, prepare

if __name__ == "__main__":
    try:
        prepare()
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(hand_over([PYTHON, "-m", "spearhead", *sys.argv[1:]]))
