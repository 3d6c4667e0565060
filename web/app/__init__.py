"""The page. `model` and `solver` run anywhere; `ui` needs a browser."""
