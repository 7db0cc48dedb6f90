"""A new game on the screen, and the players, the board and the house rules of a running one."""
