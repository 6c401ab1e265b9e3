#!/bin/sh
# Starts the bundle's binary for this machine. A manifest can choose by system, but not by processor.
case "$(uname -s) $(uname -m)" in
  'Darwin arm64') target=darwin_arm64 ;;
  'Darwin x86_64') target=darwin_amd64 ;;
  'Linux aarch64') target=linux_arm64 ;;
  'Linux x86_64') target=linux_amd64 ;;
  *)
    echo "homenet-mcp: this bundle has no binary for $(uname -sm). Use an archive instead" >&2
    exit 2
    ;;
esac
binary="$(dirname "$0")/$target/homenet-mcp"
[ -x "$binary" ] || chmod +x "$binary" # not every unpacker keeps the bit
exec "$binary" "$@"
