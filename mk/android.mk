# What jni/Android.mk needs to know. Only the command and the editor use core/playtest and core/edit.
ANDROID_SOURCES := $(filter-out core/playtest/% core/edit/%,$(CORE_SOURCES)) $(LIBRETRO_SOURCES) \
	$(addsuffix /cJSON.c,$(CJSON_SOURCE))

build/android.mk: $(ANDROID_SOURCES) always | $(DEPENDENCIES)
	@printf '%s\n' 'OUTLANE_SOURCES := $(foreach file,$(ANDROID_SOURCES),$(if $(filter /%,$(file)),,../)$(file))' \
		'OUTLANE_INCLUDES := $(abspath $(LIBRETRO_INCLUDE) $(STB_INCLUDE) $(CJSON_INCLUDE))' \
		'OUTLANE_CFLAGS := $(LANGUAGE) -fvisibility=hidden' \
		'OUTLANE_I386_FLAGS := $(I386_FLAGS)' > $@
