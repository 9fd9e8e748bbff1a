"""Whether random draws follow the distribution that they should."""


def assert_uniform(observed, expected):
    """Pearson's statistic is within five standard deviations of its mean."""
    assert set(observed) <= set(expected)
    scale = sum(observed.values()) / sum(expected.values())
    statistic = sum((observed[k] - n * scale) ** 2 / (n * scale) for k, n in expected.items())
    freedom = len(expected) - 1
    assert statistic < freedom + 5 * (2 * freedom) ** 0.5
