"""What the three kinds of distribution share: statistics, frames and plots."""
