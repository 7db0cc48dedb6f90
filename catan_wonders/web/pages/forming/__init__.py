"""The pages while the table is forming, and a phone's ways from one game to another.

They fill the same frame as a game does. All that is asked comes from `play.setup`.
"""
