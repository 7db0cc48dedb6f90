"""The questions of each action, and the entries that their answers make. The referee says what is legal."""
