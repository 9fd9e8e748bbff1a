"""Results as SVG and as text."""
