"""Two ready-made 1,000-point armies for Border War."""
