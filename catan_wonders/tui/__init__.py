"""The screen. It turns keys into answers and `play`'s views into rows, and decides nothing about a game."""
