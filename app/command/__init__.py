"""The `cardtable` command, which joins the subcommands, and its server."""
