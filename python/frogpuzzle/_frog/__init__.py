"""The frog puzzle. The package exports its names at the top level."""
