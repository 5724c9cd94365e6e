"""A blueprint for each page. To add one, write it here and list it in create_app."""
