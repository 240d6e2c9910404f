"""What lit needs to run the tests."""
