"""One prompt for each kind of question. A prompt takes a key and returns the draft that follows from it."""
