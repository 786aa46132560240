#!/bin/sh
exec /home/example/boards/venv/bin/mcrace --data /home/example/boards/doors "$@"
