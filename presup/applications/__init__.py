"""What is built on the pipeline's readings."""
