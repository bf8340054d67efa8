#!/usr/bin/env bash
# Runs a command under the Openbox window manager, on the X display that is already set.
set -euo pipefail
scratch=$(mktemp -d)
# An empty configuration folder gives Openbox's default settings.
XDG_CONFIG_HOME=$scratch XDG_CACHE_HOME=$scratch openbox --sm-disable --startup "touch $scratch/ready" >/dev/null 2>&1 &
manager=$!
trap 'kill $manager; rm -rf "$scratch"' EXIT
until [[ -f $scratch/ready ]]; do
    kill -0 $manager
    sleep 0.05
done
"$@"
