def pytest_addoption(parser):
    parser.addoption("--all-mixes", action="store_true", help="play every mix of rule sets, not a sample")
