# Stands in for ndk-build: builds what jni/Android.mk describes with clang, for Linux's C library
# instead of Android's, so that qemu can run it.
# Usage: make -f tests/cross/ndk-build.mk TARGET_ARCH_ABI=arm64-v8a|armeabi-v7a
MAKEFLAGS += --no-builtin-rules
my-dir := jni
CLEAR_VARS := /dev/null
BUILD_SHARED_LIBRARY := /dev/null
include jni/Android.mk

TARGET_arm64-v8a := --target=aarch64-linux-gnu
TARGET_armeabi-v7a := --target=arm-linux-gnueabihf -march=armv7-a -mthumb \
	-mfpu=$(if $(filter true,$(LOCAL_ARM_NEON)),neon,vfpv3-d16)
CLANG := clang $(TARGET_$(TARGET_ARCH_ABI)) -O2 -DNDEBUG -fPIC -ffunction-sections -fdata-sections
OUT := build/clang-$(TARGET_ARCH_ABI)
OBJECTS := $(patsubst ../%.c,$(OUT)/%.o,$(filter ../%,$(LOCAL_SRC_FILES)))

$(OUT)/lib$(LOCAL_MODULE).so: $(OBJECTS)
	@echo "  LINK $@"; $(CLANG) $(LOCAL_CFLAGS) -shared -s -Wl,--no-undefined -Wl,--gc-sections $(LOCAL_LDFLAGS) \
		$^ $(filter /%,$(LOCAL_SRC_FILES)) $(LOCAL_LDLIBS) -o $@

$(OUT)/%.o: %.c
	@mkdir -p $(@D); echo "  CC $@"; $(CLANG) $(LOCAL_CFLAGS) -MMD -MP -c $< -o $@

-include $(OBJECTS:.o=.d)
