/* The "display" section: the score display, its animations and the panels round it. */
#ifndef OUTLANE_TABLE_DISPLAY_SPEC_H
#define OUTLANE_TABLE_DISPLAY_SPEC_H

#include "table/art.h"
#include "table/rules/expression.h"

#define MAX_ANIMATIONS 64
#define MAX_ANIMATION_LAYERS 8
#define MAX_DOT_FRAMES 64
#define MAX_PICTURES 16
#define MAX_PICTURE_LAYERS 24
#define MAX_REELS 7
#define MAX_PAINTED_ZEROS 3
/* Animations play on a stage of this many dots. A narrow display shows only the middle of it. */
#define STAGE_WIDTH 128
#define STAGE_HEIGHT 32
#define STAGE_SAFE_WIDTH 96
#define FAR_OFF_STAGE 2000
/* The units of the backglass's art. */
#define BACKGLASS_WIDTH 400
#define BACKGLASS_HEIGHT 240

typedef enum DisplayKind {
    DISPLAY_SEGMENTS,
    DISPLAY_DOTS,
    DISPLAY_PIXELS,
    DISPLAY_REELS
} DisplayKind;

/* The built-in animations. They follow a table's own in animation_names. */
typedef enum DisplayEffect {
    DISPLAY_BURST = MAX_ANIMATIONS,
    DISPLAY_RINGS,
    DISPLAY_SPARKLE,
    DISPLAY_FIREWORKS,
    DISPLAY_CHASE,
    DISPLAY_STRIPES,
    DISPLAY_BALLS,
    DISPLAY_FLASH,
    DISPLAY_EFFECT_END
} DisplayEffect;

typedef enum LayerKind { SHOWS_ART, SHOWS_FRAMES, SHOWS_EFFECT, SHOWS_TEXT } LayerKind;
typedef enum Travel { TRAVEL_ONCE, TRAVEL_EASE, TRAVEL_LOOP, TRAVEL_BOUNCE } Travel;
typedef enum WordsPlace { WORDS_CENTRE, WORDS_LEFT, WORDS_RIGHT, WORDS_NONE } WordsPlace;

/* A dot of a DotFrame that lets what is behind it show. */
#define DOT_CLEAR 1

/* Brightness, 0 to 255, row by row. */
typedef struct DotFrame {
    const uint8_t *dots;
    int width, height;
} DotFrame;

typedef struct AnimationLayer {
    int kind; /* LayerKind */
    ArtList art;
    LIST_OF(DotFrame) frames;
    float rate; /* frames a second */
    int effect; /* counted from DISPLAY_BURST */
    Vec2 at, to;
    Vec2 scale, turn, brightness; /* each at the start and the end of the travel */
    float start, end, seconds;
    int travel;  /* Travel */
    float flash; /* times a second */
    float tile;  /* dots from one copy to the next, across; 0 for one copy */
} AnimationLayer;

typedef struct Animation {
    const char *name;
    LIST_OF(AnimationLayer) layers;
    int words; /* WordsPlace */
    float words_start;
} Animation;

typedef enum DotFont { DOT_FONT_SMALL, DOT_FONT_BOLD, DOT_FONT_LARGE } DotFont;
typedef enum DotAlign { DOT_ALIGN_CENTRE, DOT_ALIGN_LEFT, DOT_ALIGN_RIGHT } DotAlign;

/* The rules' compiler compiles its expressions and its text. */
typedef struct PictureLayer {
    AnimationLayer look; /* first, so that the offsets of one serve for the other */
    Expression x, y, frame, count, standing;
    const Node *text;
    int phrase;
    int font, align; /* DotFont, DotAlign */
} PictureLayer;

/* What a dot display shows while a rule holds. */
typedef struct DotPicture {
    const char *name;
    LIST_OF(PictureLayer) layers;
    bool large;
    bool moves; /* some layer changes with time alone */
} DotPicture;

typedef struct ReelSpec {
    int digits, zeros; /* drums that turn, and zeros that are only painted */
    Colour face, ink;
    int sound; /* the table's own for a step, or NONE */
} ReelSpec;

/* What the player is shown while a ball waits at the plunger. */
typedef struct SkillShot {
    bool has_view;
    Vec2 view;
    Vec2 pull; /* the least and the most; both 0 for no mark on the gauge */
} SkillShot;

struct DisplaySpec {
    int style;                      /* DisplayKind */
    Colour glow, panel, trim, text; /* 0 where the theme decides */
    ArtList backglass, backdrop;
    SkillShot skill_shot;
    LIST_OF(Animation) animations;
    LIST_OF(DotPicture) pictures;
    ReelSpec reels;
};

#endif
