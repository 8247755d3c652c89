APP_ABI := armeabi-v7a arm64-v8a x86 x86_64
APP_PLATFORM := android-21
APP_OPTIM := release
# Newer phones have pages of 16 kB.
APP_SUPPORT_FLEXIBLE_PAGE_SIZES := true
