"""The Advanced Rules. A battleplan names the modules that it uses in `advanced`."""

COMMANDS = "commands"
TERRAIN = "terrain"
MAGIC = "magic"
COMMAND_MODELS = "command-models"
BATTLE_TACTICS = "battle-tactics"

MODULES = (COMMANDS, TERRAIN, MAGIC, COMMAND_MODELS, BATTLE_TACTICS)
