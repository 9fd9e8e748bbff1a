"""The judges' file formats, behind `frogpuzzle.io` and the command."""
