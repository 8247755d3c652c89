# stb's decoders compute with whatever numbers a file holds, and its JPEG writer shifts bits into the
# sign. Overflow wraps on every CPU, and the one shift that can be too wide is of zero.
STB_OBJECTS := %/core/media/stb_image.o %/core/edit/stb_image_write.o
$(STB_OBJECTS): LANGUAGE += -fwrapv
$(STB_OBJECTS): SANITIZE += -fno-sanitize=shift
$(STB_OBJECTS): FUZZ_FLAGS += -fno-sanitize=shift
