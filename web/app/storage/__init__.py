"""What is kept between visits: one record, as a draft or as a link."""
