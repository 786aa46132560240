#!/bin/sh
exec /home/example/boards/venv/bin/hallow --data /home/example/boards/doors "$@"
