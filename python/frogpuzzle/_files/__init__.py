"""Reading and writing files, behind `frogpuzzle.io` and the command."""
