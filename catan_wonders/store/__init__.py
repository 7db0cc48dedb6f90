"""Games on disk: the open one, the saved ones, and what is remembered between them."""
