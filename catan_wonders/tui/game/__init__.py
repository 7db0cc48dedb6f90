"""The main screen and the log: the map, the column beside it, and the call or a prompt below both."""
