"""One scene, one painter, and a pen each for SVG and pixels. The page adds a pen for its canvas."""
