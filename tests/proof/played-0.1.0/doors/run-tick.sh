#!/bin/sh
exec /home/example/boards/venv/bin/tick --data /home/example/boards/doors "$@"
