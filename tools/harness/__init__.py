"""Ways to drive and measure Card Table, which the tests and the benchmarks share."""
