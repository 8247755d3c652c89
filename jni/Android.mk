# Run `ndk-build` in this folder. The Makefile embeds the fonts and tables and lists the sources
# and flags, so that they are written down once.
LOCAL_PATH := $(call my-dir)
OUTLANE_ROOT := $(LOCAL_PATH)/..

ifneq ($(shell MAKEFLAGS= $(MAKE) -s -C $(OUTLANE_ROOT) platform=android build/android.mk >&2 && echo made),made)
    $(error Outlane's sources could not be prepared)
endif
include $(OUTLANE_ROOT)/build/android.mk

include $(CLEAR_VARS)
LOCAL_MODULE := retro
LOCAL_SRC_FILES := $(OUTLANE_SOURCES)
LOCAL_CFLAGS := $(OUTLANE_CFLAGS) -I$(OUTLANE_ROOT)/core $(addprefix -isystem ,$(OUTLANE_INCLUDES))
LOCAL_LDFLAGS := -Wl,--version-script=$(OUTLANE_ROOT)/link.T
LOCAL_LDLIBS := -lm
ifeq ($(TARGET_ARCH_ABI),armeabi-v7a)
    LOCAL_ARM_NEON := true
else ifeq ($(TARGET_ARCH_ABI),x86)
    LOCAL_CFLAGS += $(OUTLANE_I386_FLAGS)
endif
include $(BUILD_SHARED_LIBRARY)
