#!/bin/sh
exec /home/example/boards/venv/bin/doors --data /home/example/boards/doors "$@"
