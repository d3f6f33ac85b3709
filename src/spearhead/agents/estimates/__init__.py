"""Quick estimates that the computer players share. They guide choices and decide no rule."""
