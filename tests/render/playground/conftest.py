def pytest_collection_modifyitems(items):
    """The longest tests of all start first, so that they do not end the run alone."""
    items.sort(key=lambda item: item.path.name != "test_in_chromium.py")
