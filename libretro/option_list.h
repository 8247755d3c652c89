/* The core options, each declared once. Their defaults are outlane_default_options. */
#ifndef OUTLANE_LIBRETRO_OPTION_LIST_H
#define OUTLANE_LIBRETRO_OPTION_LIST_H

#include <stddef.h>

#include "outlane.h"

#define OPTION_COUNT 31
#define CATEGORY_COUNT 6

typedef struct Choice {
    const char *value; /* NULL ends a list */
    const char *label;
    int32_t number;
} Choice;

typedef enum OptionKind {
    OPTION_KEYWORD,
    OPTION_PERCENT, /* a file edited by hand may also give a number between the choices */
    OPTION_SIZE,    /* the number is a PACKED_SIZE, for the view's width and height */
} OptionKind;

#define PACKED_SIZE(width, height) ((width)*10000 + (height))

typedef struct OptionCategory {
    const char *key, *label, *help;
} OptionCategory;

typedef struct Option {
    const char *key;
    int category;
    const char *label;
    size_t offset; /* in OutlaneOptions */
    OptionKind kind;
    const Choice *choices;
    const char *help;
} Option;

extern const OptionCategory option_categories[CATEGORY_COUNT];
extern const Option option_list[OPTION_COUNT];

#endif
