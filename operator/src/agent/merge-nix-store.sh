# Merges the Nix store under the root $1 (the image's) into the one under the root $2 (the volume's).
# It runs in the agent's image, with sh, coreutils and grep, and may be killed at any point.
set -eu
image=${1%/}/nix
root=${2%/}
volume=$root/nix
scratch=$volume/.merge
# Beside their final place, because a read-only folder can be renamed but not moved to another parent.
incoming=$volume/store/.incoming
outgoing=$volume/store/.outgoing

present() {
  [ -e "$1" ] || [ -L "$1" ]
}

remove() {
  if [ -d "$1" ] && [ ! -L "$1" ]; then chmod -R u+w "$1"; fi
  rm -rf "$1"
}

# The rename is what makes a path appear whole or not at all.
copy() {
  cp -RPp "$image/store/$1" "$incoming"
  if present "$volume/store/$1"; then mv "$volume/store/$1" "$outgoing"; fi
  mv "$incoming" "$volume/store/$1"
  remove "$outgoing"
}

on_volume() {
  nix-store --option build-users-group "" --store "local?root=$root" "$@"
}

in_image() {
  nix-store --option build-users-group "" --store "local?state=$scratch/image&real=$scratch/store" "$@"
}

# Writes a path's entry for --load-db. Its references are found as Nix finds them: by their hashes in its archive.
describe() {
  nix-store --dump "$image/store/${1##*/}" >"$scratch/archive"
  grep -aoF -f "$scratch/hashes" "$scratch/archive" | sort -u >"$scratch/found"
  echo "$1"
  sha256sum <"$scratch/archive" | cut -c1-64
  wc -c <"$scratch/archive"
  echo
  wc -l <"$scratch/found"
  if [ -s "$scratch/found" ]; then grep -F -f "$scratch/found" "$scratch/paths"; fi
}

for leftover in "$scratch" "$incoming" "$outgoing"; do remove "$leftover"; done
mkdir -p "$volume/store" "$scratch/image/db"
export HOME="$scratch"
: >"$scratch/hashes"
paths=
if [ -d "$image/store" ]; then
  for name in $(ls "$image/store" | grep -E '^[0-9a-z]{32}-' | grep -vE '\.(lock|chroot)$'); do
    echo "${name%%-*}" >>"$scratch/hashes"
    paths="$paths /nix/store/$name"
  done
fi
printf '%s\n' $paths >"$scratch/paths"

if [ -z "$paths" ] || ! command -v nix-store >/dev/null; then
  for path in $paths; do
    present "$root$path" || copy "${path##*/}"
  done
  remove "$scratch"
  echo "The image has no Nix store or no nix-store program, so nothing was registered."
  exit 0
fi

# What Nix does not know is copied even if it is there: it may be the rest of an install that was cut short.
missing=$(on_volume --check-validity --print-invalid $paths)
for path in $missing; do copy "${path##*/}"; done

if [ -n "$missing" ]; then
  # Nix cannot open a database that it may not write to, so it reads a copy of the image's, if there is one.
  for file in "$image"/var/nix/db/schema "$image"/var/nix/db/db.sqlite*; do
    if [ -r "$file" ]; then cat "$file" >"$scratch/image/db/${file##*/}"; fi
  done
  in_image --check-validity --print-invalid $missing >"$scratch/unknown"
  : >"$scratch/registration"
  known=$(printf '%s\n' $missing | grep -vxF -f "$scratch/unknown" || true)
  if [ ! -s "$scratch/unknown" ]; then known=$missing; fi
  if [ -n "$known" ]; then in_image --dump-db $known >>"$scratch/registration"; fi
  for path in $(cat "$scratch/unknown"); do describe "$path" >>"$scratch/registration"; done
  sync -f "$volume"
  on_volume --load-db <"$scratch/registration"
fi

# Garbage collection must spare the running image. An earlier image's paths stay while anything refers to them.
roots=$volume/var/nix/gcroots/image
remove "$roots"
mkdir -p "$roots"
ln -s $paths "$roots"

# The volume hides the image's default profile, which is on PATH in the official Nix image.
profile=var/nix/profiles/default
if [ -e "$image/$profile" ]; then
  ln -s "$(readlink -f "$image/$profile")" "$roots/profile"
  present "$volume/$profile" || ln -s ../gcroots/image/profile "$volume/$profile"
fi

remove "$scratch"
set -- $missing
echo "Merged $# new store paths."
