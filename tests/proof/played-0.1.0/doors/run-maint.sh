#!/bin/sh
exec /home/example/boards/venv/bin/doors maint --data /home/example/boards/doors "$@"
