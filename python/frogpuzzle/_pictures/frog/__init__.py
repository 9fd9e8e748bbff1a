"""Drawing frog boards and solutions."""
