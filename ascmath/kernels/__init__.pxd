"""The mathematics: inline functions over lane types."""
