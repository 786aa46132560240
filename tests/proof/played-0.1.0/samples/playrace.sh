#!/bin/sh
# Have the BBS run:  playrace.sh path-of-the-drop-file
# For another game put tick, hallow or empire for mcrace; for the menu, doors.
# Scores go in data beside this file, unless DOORS_DATA names another folder.
here=${0%/*}
export DOORS_DATA="${DOORS_DATA:-$here/data}"
exec "$here/mcrace" "$@"
