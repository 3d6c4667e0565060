"""Pictures of a maze and its answer."""
