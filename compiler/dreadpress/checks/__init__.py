"""What a schema cannot say. Each module is one family of checks over the library."""
