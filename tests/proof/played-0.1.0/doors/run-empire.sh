#!/bin/sh
exec /home/example/boards/venv/bin/empire --data /home/example/boards/doors "$@"
