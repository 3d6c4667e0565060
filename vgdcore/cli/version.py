"""The one place that holds the version, since a bare checkout has no metadata to ask."""

VERSION = "1.7.0"
