"""The game on phones and a television. Only `links` is light enough to load before the table asks for them."""
