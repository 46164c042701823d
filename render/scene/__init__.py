"""The picture of a session, shared by the window, recordings and exhibits."""
