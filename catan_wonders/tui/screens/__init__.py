"""The screens that open over the game and the set-up."""
