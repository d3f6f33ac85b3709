"""Cities of Sigmar."""
