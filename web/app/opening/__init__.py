"""Files on their way in, and what the page says of them."""
