/* The user's options. Every member is an int32_t, so that one table can describe them all. */
#ifndef OUTLANE_API_OPTIONS_H
#define OUTLANE_API_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OUTLANE_NUDGE_STICK, OUTLANE_NUDGE_VELOCITY, OUTLANE_NUDGE_ACCELERATION, OUTLANE_NUDGE_OFF };
enum { OUTLANE_PLUNGER_STICK, OUTLANE_PLUNGER_POSITION, OUTLANE_PLUNGER_POSITION_SPEED };
enum { OUTLANE_TILT_NORMAL, OUTLANE_TILT_LENIENT, OUTLANE_TILT_STRICT, OUTLANE_TILT_OFF };
enum { OUTLANE_BOB_SIMULATED, OUTLANE_BOB_L3, OUTLANE_BOB_R3 };
enum { OUTLANE_LAYOUT_SHOULDERS, OUTLANE_LAYOUT_THUMBS };
enum { OUTLANE_CAMERA_FOLLOW, OUTLANE_CAMERA_WHOLE, OUTLANE_CAMERA_PLAYER };
enum { OUTLANE_MOTORS_AUTO, OUTLANE_MOTORS_VARIABLE, OUTLANE_MOTORS_ON_OFF };
enum { OUTLANE_FRAME_RATE_AUTO = -1 };

/* These options change play, so saved states include them. */
typedef struct OutlanePlayOptions {
    int32_t nudge_input;
    int32_t nudge_gain_x, nudge_gain_y; /* percent */
    int32_t nudge_invert_x, nudge_invert_y;
    int32_t nudge_rotation; /* 0, 90, 180 or 270, clockwise */
    int32_t button_nudge;   /* percent */
    int32_t sensor;
    int32_t plunger_input;
    int32_t plunger_strength;             /* percent */
    int32_t plunger_rest, plunger_travel; /* of a real rod, in percent of 32767 counts */
    int32_t plunger_invert;
    int32_t tilt;
    int32_t tilt_bob;
    int32_t layout;
    int32_t control_rotation; /* 0, 90 or 270 */
    int32_t soft_flips;
    int32_t speed;     /* percent, 50 to 100 */
    int32_t own_ports; /* each player has a pad of their own */
} OutlanePlayOptions;

/* These change only what is seen, heard and felt. */
typedef struct OutlaneViewOptions {
    int32_t width, height; /* of the picture that the frontend gets */
    int32_t rotation;      /* 0, 90 or 270, clockwise */
    int32_t camera;
    int32_t flip_screens; /* a pixel-art table flips screens instead of scrolling */
    int32_t contrast_ball;
    int32_t reduce_flashing, reduce_shake;
    int32_t show_shapes;
    int32_t key_prompts; /* prompts name keys in place of a pad's buttons */
    int32_t music_volume, effects_volume, rumble_strength; /* percent */
    /* 60, 90, 120, 144 or 240; anything else gives 60. The engine knows no display, so replace
       OUTLANE_FRAME_RATE_AUTO with outlane_frame_rate_for_display's answer. */
    int32_t frame_rate;
} OutlaneViewOptions;

/* These are for the program that runs the engine, which itself ignores them. */
typedef struct OutlaneHostOptions {
    int32_t touch, keyboard; /* whether to read each */
    int32_t motors;
    int32_t reload; /* read the table's file again when it changes */
} OutlaneHostOptions;

typedef struct OutlaneOptions {
    OutlanePlayOptions play;
    OutlaneViewOptions view;
    OutlaneHostOptions host;
} OutlaneOptions;

OutlaneOptions outlane_default_options(void);

/* The options by name, as a frontend's menu or a command line offers them. */
#define OUTLANE_OPTION_COUNT 37
#define OUTLANE_CATEGORY_COUNT 6

typedef struct OutlaneChoice {
    const char *value; /* NULL ends a list */
    const char *label; /* NULL to show the value itself */
    int32_t number;
} OutlaneChoice;

typedef enum OutlaneOptionKind {
    OUTLANE_OPTION_KEYWORD,
    OUTLANE_OPTION_PERCENT, /* also accepts any number between the choices */
    OUTLANE_OPTION_SIZE,    /* the number is an OUTLANE_PACKED_SIZE */
} OutlaneOptionKind;

/* When an option is worth offering. */
typedef enum OutlaneOptionUse {
    OUTLANE_USE_ALWAYS,
    OUTLANE_USE_CABINET, /* with any of a cabinet's modes */
    OUTLANE_USE_MOTION,  /* with a cabinet's nudge, or the motion sensor */
    OUTLANE_USE_ROD,     /* with a real plunger */
} OutlaneOptionUse;

#define OUTLANE_PACKED_SIZE(width, height) ((width)*10000 + (height))

typedef struct OutlaneCategory {
    const char *key, *label, *help;
} OutlaneCategory;

typedef struct OutlaneOption {
    const char *key;
    int category;
    const char *label;
    size_t offset; /* in OutlaneOptions */
    OutlaneOptionKind kind;
    const OutlaneChoice *choices;
    const char *help;
    OutlaneOptionUse use;
} OutlaneOption;

extern const OutlaneCategory outlane_categories[OUTLANE_CATEGORY_COUNT];
extern const OutlaneOption outlane_option_list[OUTLANE_OPTION_COUNT];

/* The "outlane_" prefix of the key is optional. Returns NULL for an unknown key. */
const OutlaneOption *outlane_option_find(const char *key);
/* The choice that is nearest to the option's value. */
const OutlaneChoice *outlane_option_get(const OutlaneOptions *options, const OutlaneOption *option);
const OutlaneChoice *outlane_option_default(const OutlaneOption *option);
/* False if its use does not apply. One that is not at its default always counts, so that no hidden
   option has an effect. */
bool outlane_option_is_relevant(const OutlaneOptions *options, const OutlaneOption *option);
/* Returns false and changes nothing if the option does not accept the value. */
bool outlane_option_set(OutlaneOptions *options, const OutlaneOption *option, const char *value);

#endif
