"""Results as files: tables, and the progress of making them."""
