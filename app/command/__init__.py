"""The `cardtable` command, its server and the exercises' console programs."""
