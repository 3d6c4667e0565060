"""The command line, the site builder and the server. Never loaded in the browser."""
