"""The HTTP API. A route reads its request, calls one service and answers."""
