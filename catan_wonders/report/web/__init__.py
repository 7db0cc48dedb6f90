"""The pages to send round, each one HTML file without scripts that loads nothing, and the drawing of the board."""
