"""The sysop's tools. Each is a module with `add_arguments(parser)` and `run(home)`."""
