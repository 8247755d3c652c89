# For libretro's buildbot, whose templates hold the compilers and call the Makefile or jni/.
# docs/submitting.md says what a maintainer must check on its first run.
include:
  - project: libretro-infrastructure/ci-templates
    file:
      - /linux-x64.yml
      - /linux-i686.yml
      - /linux-aarch64.yml
      - /windows-x64-mingw.yml
      - /windows-i686-mingw.yml
      - /osx-x64.yml
      - /osx-arm64.yml
      - /ios-arm64.yml
      - /tvos-arm64.yml
      - /android-jni.yml

stages:
  - build-prepare
  - build-shared
  - build-static

# The repository holds no dependency, and the builders are not Debian.
deps:
  stage: build-prepare
  image: debian:bookworm
  script:
    - apt-get update -qq
    - apt-get install -y -qq --no-install-recommends make
    - make deps
  artifacts:
    paths: [deps/]
    expire_in: 1 day

.core-defs:
  needs: [deps]
  dependencies: [deps]
  variables:
    CORENAME: outlane
    MAKEFILE: Makefile
    JNI_PATH: .

libretro-build-linux-x64:
  extends: [.libretro-linux-x64-make-default, .core-defs]

libretro-build-linux-i686:
  extends: [.libretro-linux-i686-make-default, .core-defs]

libretro-build-linux-aarch64:
  extends: [.libretro-linux-aarch64-make-default, .core-defs]

libretro-build-windows-x64:
  extends: [.libretro-windows-x64-mingw-make-default, .core-defs]

libretro-build-windows-i686:
  extends: [.libretro-windows-i686-mingw-make-default, .core-defs]

libretro-build-osx-x64:
  extends: [.libretro-osx-x64-make-default, .core-defs]

libretro-build-osx-arm64:
  extends: [.libretro-osx-arm64-make-default, .core-defs]

libretro-build-ios-arm64:
  extends: [.libretro-ios-arm64-make-default, .core-defs]

libretro-build-tvos-arm64:
  extends: [.libretro-tvos-arm64-make-default, .core-defs]

android-armeabi-v7a:
  extends: [.libretro-android-jni-armeabi-v7a, .core-defs]

android-arm64-v8a:
  extends: [.libretro-android-jni-arm64-v8a, .core-defs]

android-x86:
  extends: [.libretro-android-jni-x86, .core-defs]

android-x86_64:
  extends: [.libretro-android-jni-x86_64, .core-defs]
