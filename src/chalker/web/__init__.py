"""The server: the HTTP API, the pages, and the streams that keep screens up to date."""
