"""What every page or subcommand uses: links, forms, refusals, queues, and saving a file."""
