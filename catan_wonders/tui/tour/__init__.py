"""`demo`: the real screens on a scratch game, with a guide that says what happens next and which key enters it."""
