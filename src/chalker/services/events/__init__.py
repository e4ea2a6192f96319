"""Events: a tournament from its sign-up to its champion."""
