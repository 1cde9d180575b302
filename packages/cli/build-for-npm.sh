#!/bin/sh
# The root's `prepare` script. Installing from a git URL, npm clones the repository and runs this before it packs
# the clone. The workspaces need pnpm, so this fetches it and builds them. A checkout that pnpm manages skips it.
set -eu
case ${npm_config_user_agent:-} in npm/*) ;; *) exit 0 ;; esac
[ ! -e packages/cli/dist/bin.js ] || exit 0

# `npm install --global` passes these down, and they would send the build's own packages there.
unset npm_config_global npm_config_prefix npm_config_location
export CI=true TURBO_TELEMETRY_DISABLED=1
pnpm=$(node --print 'require("./package.json").packageManager')
npx --yes "$pnpm" install --frozen-lockfile --ignore-scripts
npx --yes "$pnpm" exec turbo run build --filter=@postroom/cli
