"""One hand, dealt again and again: what came up, and what exactly should."""
