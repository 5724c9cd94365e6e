"""Runs other people's Python in WebAssembly, where it can harm nothing. Start with host.py."""
