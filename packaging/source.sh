#!/bin/sh
# Makes the source archive, with build/deps as its deps/.
set -eu
version=$(sed -n 's/^#define OUTLANE_VERSION "\(.*\)"/\1/p' core/outlane.h)
mkdir -p dist
tar -czf "dist/outlane-$version.tar.gz" --owner=0 --group=0 --exclude=node_modules \
    --transform "s,^,outlane-$version/," \
    .ci .clang-format .clang-tidy .gitignore .gitlab-ci.yml LICENSE Makefile README.md link.T \
    core docs jni libretro mk packaging scripts tables tests tools web -C build deps
echo "dist/outlane-$version.tar.gz"
