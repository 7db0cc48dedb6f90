"""Board edits, as pure functions. The terminal's editor and the phones only choose which one to call, and where."""
