"""Drawing Two Coins grids and routes."""
