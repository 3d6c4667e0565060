"""What is kept between visits: drafts and links."""
