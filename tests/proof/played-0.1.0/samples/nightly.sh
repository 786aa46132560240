#!/bin/sh
# Run this just after midnight. In a crontab:  5 0 * * * /path/to/nightly.sh
here=${0%/*}
export DOORS_DATA="${DOORS_DATA:-$here/data}"
exec "$here/doors" maint "$@"
