"""Statistics, data frames and plots, shared by `Estimate` and both `Distribution` classes."""
