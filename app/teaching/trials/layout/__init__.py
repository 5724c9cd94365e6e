"""Where the charts and the latest hand go on the wall."""
