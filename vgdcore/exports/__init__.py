"""Files to keep: a maze in any format, or an answer as a picture or a table."""
