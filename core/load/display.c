/* Declares and reads the "display" section. */
#include "table/display_spec.h"

#include <string.h>

#include "format/reader.h"
#include "load/sections.h"

#define MAX_FRAME_WIDTH 256
#define MAX_FRAME_HEIGHT 64
#define FAR_OFF_STAGE 2000

const NameSpace animation_names = {"animation", true};

static const char *const effect_keywords[] = {"burst",   "rings", "sparkle", "fireworks", "chase",
                                              "stripes", "balls", "flash",   NULL};
static const char *const travel_keywords[] = {"once", "ease", "loop", "bounce", NULL};
static const char *const words_keywords[] = {"centre", "left", "right", "none", NULL};
static const char *const style_keywords[] = {"segments", "dots", "pixels", NULL};

static int dot_brightness(char mark)
{
    switch (mark) {
    case ' ':
    case '.':
        return DOT_CLEAR;
    case '#':
        return 255;
    default:
        return mark >= '0' && mark <= '9' ? (mark - '0') * 255 / 9 : NONE;
    }
}

static bool read_dot_row(Reader *reader, const Node *row, uint8_t *dots)
{
    for (int x = 0; row->text[x]; x++) {
        int brightness = dot_brightness(row->text[x]);
        if (brightness == NONE) {
            return reader_error(reader, row->place,
                                "expected \".\", \"#\" or a digit for dot %d of this row", x + 1);
        }
        dots[x] = (uint8_t)brightness;
    }
    return true;
}

static bool read_dot_frame(Reader *reader, const Node *node, void *out)
{
    if (node->type != NODE_LIST || node->count < 1 || node->count > MAX_FRAME_HEIGHT) {
        return reader_error(reader, node->place, "expected a frame: a list of 1 to %d rows of dots",
                            MAX_FRAME_HEIGHT);
    }
    int width = 1;
    for (const Node *row = node->first; row; row = row->next) {
        if (row->type != NODE_TEXT || strlen(row->text) > MAX_FRAME_WIDTH) {
            return reader_error(reader, row->place,
                                "expected a row of at most %d dots, such as \"..##5.\"",
                                MAX_FRAME_WIDTH);
        }
        width = maxi(width, (int)strlen(row->text));
    }
    uint8_t *dots = reader_take(reader, node->count, width);
    if (!dots) {
        return false;
    }
    memset(dots, DOT_CLEAR, (size_t)node->count * width);
    *(DotFrame *)out = (DotFrame){dots, width, node->count};
    for (const Node *row = node->first; row; row = row->next, dots += width) {
        if (!read_dot_row(reader, row, dots)) {
            return false;
        }
    }
    return true;
}

static const CustomType dot_frame_type = {
    "rows of dots",
    "{\"type\":\"array\",\"items\":{\"type\":\"string\",\"pattern\":\"^[ .#0-9]*$\"}}",
    sizeof(DotFrame), read_dot_frame};

#define LAYER(member) offsetof(AnimationLayer, member)

static const Record art_layer_record = {
    "art",
    "A drawing, in dots about the layer's place. Light colours are bright dots; black hides.",
    sizeof(AnimationLayer),
    (const Field[]){ART_LIST_FIELD("art", LAYER(art), "What to draw, at most 256 by 64 dots."),
                    {0}}};

static const Record frames_layer_record = {
    "frames", "Pictures made of dots, shown in turn and centred on the layer's place.",
    sizeof(AnimationLayer),
    (const Field[]){{"frames", FIELD_CUSTOM, LAYER(frames),
                     "Each a list of rows: \".\" is clear, \"0\" dark, and \"9\" or \"#\" bright.",
                     .required = true, .shape = FIELD_LIST, .most = MAX_DOT_FRAMES,
                     .custom = &dot_frame_type},
                    {"rate", FIELD_NUMBER, LAYER(rate), "Frames a second.", .fallback = 8,
                     .min = 0.1, .max = 60},
                    {0}}};

static const Record effect_layer_record = {
    "effect", "A built-in animation, centred on the layer's place.", sizeof(AnimationLayer),
    (const Field[]){{"effect", FIELD_KEYWORD, LAYER(effect), "Which one.", .required = true,
                     .keywords = effect_keywords},
                    {0}}};

static bool finish_layer(Reader *reader, const Node *node, void *out)
{
    AnimationLayer *layer = out;
    if (!node_member(node, "at")) {
        layer->at = vec(STAGE_WIDTH / 2.0f, STAGE_HEIGHT / 2.0f);
    }
    if (!node_member(node, "to")) {
        layer->to = layer->at;
    }
    if (layer->kind == SHOWS_FRAMES && layer->frames.count == 0) {
        return reader_error(reader, reader_place(node, "frames"), "expected at least one frame");
    }
    if (layer->end <= layer->start) {
        return reader_error(reader, reader_place(node, "end"), "expected an end after the start");
    }
    return true;
}

static const Field layer_fields[] = {
    {"at", FIELD_PAIR, LAYER(at), "Where it starts on the stage of 128 by 32; else the middle.",
     .min = -FAR_OFF_STAGE, .max = FAR_OFF_STAGE},
    {"to", FIELD_PAIR, LAYER(to), "Where it travels to; else it stays.", .min = -FAR_OFF_STAGE,
     .max = FAR_OFF_STAGE},
    {"scale", FIELD_PAIR, LAYER(scale), "Its size at the start and the end of the travel.",
     .fallback = 1, .min = 0.05, .max = 16},
    {"turn", FIELD_PAIR, LAYER(turn), "Degrees clockwise at the start and the end of the travel.",
     .min = -3600, .max = 3600},
    {"brightness", FIELD_PAIR, LAYER(brightness), "0 to 1, at the start and the end of the travel.",
     .fallback = 1, .max = 1},
    {"start", FIELD_NUMBER, LAYER(start), "Seconds into the message at which it appears.",
     .max = 60},
    {"end", FIELD_NUMBER, LAYER(end), "Seconds into the message at which it goes.", .fallback = 600,
     .max = 600},
    {"seconds", FIELD_NUMBER, LAYER(seconds), "How long the travel takes.", .fallback = 1,
     .min = 0.05, .max = 60},
    {"travel", FIELD_KEYWORD, LAYER(travel),
     "Steadily and once, slowing to a stop, over and over, or to and fro.",
     .keywords = travel_keywords},
    {"flash", FIELD_NUMBER, LAYER(flash), "Blinks this many times a second.", .max = 15},
    {"tile", FIELD_NUMBER, LAYER(tile), "Repeats across the display every so many dots.",
     .max = FAR_OFF_STAGE},
    {0}};

static const Record layer_record = {"animation_layer",
                                    "One moving part of an animation.",
                                    sizeof(AnimationLayer),
                                    layer_fields,
                                    .variants = (const Record *const[]){&art_layer_record,
                                                                        &frames_layer_record,
                                                                        &effect_layer_record, NULL},
                                    .tag_offset = LAYER(kind),
                                    .finish = finish_layer};

static const Record animation_record = {
    "animation", "Pictures behind a message on a dot-matrix display.", sizeof(Animation),
    (const Field[]){{"layers", FIELD_RECORD, offsetof(Animation, layers), "From back to front.",
                     .required = true, .shape = FIELD_LIST, .most = MAX_ANIMATION_LAYERS,
                     .record = &layer_record},
                    {"words", FIELD_KEYWORD, offsetof(Animation, words),
                     "Where the message stands: left and right leave 32 dots for a picture.",
                     .keywords = words_keywords},
                    {"words_start", FIELD_NUMBER, offsetof(Animation, words_start),
                     "Seconds before the message appears.", .max = 60},
                    {0}},
    .shorthand = "layers"};

static bool finish_skill_shot(Reader *reader, const Node *node, void *out)
{
    SkillShot *skill_shot = out;
    skill_shot->has_view = node_member(node, "view") != NULL;
    if (skill_shot->pull.x > skill_shot->pull.y) {
        return reader_error(reader, reader_place(node, "pull"), "expected the lesser pull first");
    }
    return true;
}

static const Record skill_shot_record = {
    "skill_shot_display", "What the player sees while a ball waits at the plunger.",
    sizeof(SkillShot),
    (const Field[]){{"view", FIELD_PAIR, offsetof(SkillShot, view),
                     "The place shown in an inset when it is out of view; else the top lanes."},
                    {"pull", FIELD_PAIR, offsetof(SkillShot, pull),
                     "The least and most pull, 0 to 1, to mark on the plunger's gauge.", .max = 1},
                    {0}},
    .finish = finish_skill_shot};

static bool has_animation(const DisplaySpec *spec, const char *name)
{
    for (int i = 0; i < spec->animations.count; i++) {
        if (text_same(spec->animations.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

static bool finish_display(Reader *reader, const Node *node, void *out)
{
    static const DisplayKind by_model[] = {[MODEL_CLASSIC] = DISPLAY_SEGMENTS,
                                           [MODEL_MODERN] = DISPLAY_DOTS,
                                           [MODEL_MASK] = DISPLAY_PIXELS};
    DisplaySpec *spec = out;
    if (!node_member(node, "style")) {
        spec->style = by_model[reader_table(reader)->model];
    }
    for (int i = 0; effect_keywords[i]; i++) {
        if (has_animation(spec, effect_keywords[i])) {
            continue;
        }
        if (!reader_declare(reader, reader_place(node, "animations"), &animation_names,
                            effect_keywords[i], DISPLAY_BURST + i)) {
            return false;
        }
        /* Counts as a use, so that nobody is warned of a name that they did not write. */
        reader_find(reader, &animation_names, effect_keywords[i]);
    }
    return true;
}

#define DISPLAY(member) offsetof(DisplaySpec, member)

static const Field display_fields[] = {
    {"style", FIELD_KEYWORD, DISPLAY(style),
     "If absent: segments on a classic table, dots on a modern one and pixels on a mask one.",
     .varies = true, .keywords = style_keywords},
    {"glow", FIELD_COLOUR, DISPLAY(glow), "The colour of lit segments or dots; else amber."},
    {"panel", FIELD_COLOUR, DISPLAY(panel),
     "The colour of panels and menus; else the theme's cabinet."},
    {"trim", FIELD_COLOUR, DISPLAY(trim),
     "The colour of frames, labels and highlights; else the theme's accent."},
    {"text", FIELD_COLOUR, DISPLAY(text), "The colour of lettering on panels and menus."},
    ART_LIST_FIELD("backglass", DISPLAY(backglass),
                   "The table's title picture, 400 wide and 240 high; else its name in lights."),
    ART_LIST_FIELD("backdrop", DISPLAY(backdrop),
                   "Art behind the panels, on a square of 400 that is tiled."),
    {"skill_shot", FIELD_RECORD, DISPLAY(skill_shot), "Help with the plunge.",
     .record = &skill_shot_record},
    {"animations", FIELD_RECORD, DISPLAY(animations), "Animations by name, for rules' messages.",
     .shape = FIELD_MAP, .most = MAX_ANIMATIONS, .names = &animation_names,
     .record = &animation_record},
    {0}};

const Record display_record = {"display", "The score display and the panels round it.",
                               sizeof(DisplaySpec), display_fields, .finish = finish_display};
