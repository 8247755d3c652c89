/* Declares and reads the layers of animations and pictures. */
#include "load/dot_layers.h"

#include <string.h>

#include "load/rules/fields.h"
#include "load/sections.h"
#include "table/display_spec.h"

#define MAX_FRAME_WIDTH 256
#define MAX_FRAME_HEIGHT 64
#define LATEST_END 600

const char *const effect_keywords[] = {"burst",   "rings", "sparkle", "fireworks", "chase",
                                       "stripes", "balls", "flash",   NULL};
static const char *const travel_keywords[] = {"once", "ease", "loop", "bounce", NULL};
static const char *const words_keywords[] = {"centre", "left", "right", "none", NULL};
static const char *const font_keywords[] = {"small", "bold", "large", NULL};
static const char *const align_keywords[] = {"centre", "left", "right", NULL};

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

#define LAYER_FIELDS                                                                               \
    {"at",                                                                                         \
     FIELD_PAIR,                                                                                   \
     LAYER(at),                                                                                    \
     "Where it starts on the stage of 128 by 32; else the middle.",                                \
     .min = -FAR_OFF_STAGE,                                                                        \
     .max = FAR_OFF_STAGE},                                                                        \
        {"to",                                                                                     \
         FIELD_PAIR,                                                                               \
         LAYER(to),                                                                                \
         "Where it travels to; else it stays.",                                                    \
         .min = -FAR_OFF_STAGE,                                                                    \
         .max = FAR_OFF_STAGE},                                                                    \
        {"scale",       FIELD_PAIR,                                                                \
         LAYER(scale),  "Its size at the start and the end of the travel.",                        \
         .fallback = 1, .min = 0.05,                                                               \
         .max = 16},                                                                               \
        {"turn",       FIELD_PAIR,                                                                 \
         LAYER(turn),  "Degrees clockwise at the start and the end of the travel.",                \
         .min = -3600, .max = 3600},                                                               \
        {"brightness",      FIELD_PAIR,                                                            \
         LAYER(brightness), "0 to 1, at the start and the end of the travel.",                     \
         .fallback = 1,     .max = 1},                                                             \
        {"start", FIELD_NUMBER, LAYER(start),                                                      \
         "Seconds into the message or mode at which it appears.", .max = 60},                      \
        {"end",                                                                                    \
         FIELD_NUMBER,                                                                             \
         LAYER(end),                                                                               \
         "Seconds into the message or mode at which it goes.",                                     \
         .fallback = LATEST_END,                                                                   \
         .max = LATEST_END},                                                                       \
        {"seconds",     FIELD_NUMBER, LAYER(seconds), "How long the travel takes.",                \
         .fallback = 1, .min = 0.05,  .max = 60},                                                  \
        {"travel", FIELD_KEYWORD, LAYER(travel),                                                   \
         "Steadily and once, slowing to a stop, over and over, or to and fro.",                    \
         .keywords = travel_keywords},                                                             \
        {"flash", FIELD_NUMBER, LAYER(flash), "Blinks this many times a second.", .max = 15},      \
    {                                                                                              \
        "tile", FIELD_NUMBER, LAYER(tile), "Repeats across the display every so many dots.",       \
            .max = FAR_OFF_STAGE                                                                   \
    }

static const Field layer_fields[] = {LAYER_FIELDS, {0}};

static const Record layer_record = {"animation_layer",
                                    "One moving part of an animation.",
                                    sizeof(AnimationLayer),
                                    layer_fields,
                                    .variants = (const Record *const[]){&art_layer_record,
                                                                        &frames_layer_record,
                                                                        &effect_layer_record, NULL},
                                    .tag_offset = LAYER(kind),
                                    .finish = finish_layer};

const Record animation_record = {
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

static const Record text_layer_record = {
    "text", "One line of words, in front of all the other layers.", sizeof(PictureLayer),
    (const Field[]){
        {TEXT("text", PictureLayer, text, "The words, with {values} in braces."), .required = true},
        {"font", FIELD_KEYWORD, offsetof(PictureLayer, font),
         "Small and bold are 7 dots high, and large is 13.", .keywords = font_keywords},
        {"align", FIELD_KEYWORD, offsetof(PictureLayer, align),
         "Which part of the line is at the layer's place.", .keywords = align_keywords},
        {0}}};

static bool finish_picture_layer(Reader *reader, const Node *node, void *out)
{
    const PictureLayer *layer = out;
    if (layer->frame.source && layer->look.kind != SHOWS_FRAMES) {
        return reader_error(reader, reader_place(node, "frame"),
                            "expected \"frames\" to go with \"frame\"");
    }
    if (layer->count.source && (layer->look.tile <= 0 || layer->look.kind > SHOWS_FRAMES)) {
        return reader_error(reader, reader_place(node, "count"),
                            "expected art or frames, and \"tile\", to go with \"count\"");
    }
    return finish_layer(reader, node, out);
}

static const Field picture_layer_fields[] = {
    {EXPRESSION("while", PictureLayer, standing, "It shows only while this holds.")},
    {EXPRESSION("x", PictureLayer, x, "In place of the first number of `at`.")},
    {EXPRESSION("y", PictureLayer, y, "In place of the second.")},
    {EXPRESSION("frame", PictureLayer, frame,
                "Which of its frames shows, from 0 and wrapping round.")},
    {EXPRESSION("count", PictureLayer, count,
                "With `tile`: only this many copies, from its place to the right.")},
    LAYER_FIELDS,
    {0}};

static const Record picture_layer_record = {
    "picture_layer",
    "One part of a picture, which may follow the rules' values.",
    sizeof(PictureLayer),
    picture_layer_fields,
    .variants = (const Record *const[]){&art_layer_record, &frames_layer_record,
                                        &effect_layer_record, &text_layer_record, NULL},
    .tag_offset = LAYER(kind),
    .finish = finish_picture_layer};

static bool moves_by_itself(const PictureLayer *layer)
{
    const AnimationLayer *look = &layer->look;
    bool travels = look->at.x != look->to.x || look->at.y != look->to.y ||
                   look->scale.x != look->scale.y || look->turn.x != look->turn.y ||
                   look->brightness.x != look->brightness.y;
    return travels || look->kind == SHOWS_EFFECT || look->flash > 0 || look->start > 0 ||
           look->end < LATEST_END || (look->frames.count > 1 && !layer->frame.source);
}

static bool finish_picture(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    (void)node;
    DotPicture *picture = out;
    for (int i = 0; i < picture->layers.count; i++) {
        picture->moves |= moves_by_itself(&picture->layers.items[i]);
    }
    return true;
}

const Record dot_picture_record = {
    "picture",
    "What a dot-matrix display shows while a rule holds.",
    sizeof(DotPicture),
    (const Field[]){
        {"layers", FIELD_RECORD, offsetof(DotPicture, layers), "From back to front.",
         .required = true, .shape = FIELD_LIST, .most = MAX_PICTURE_LAYERS,
         .record = &picture_layer_record},
        {"large", FIELD_FLAG, offsetof(DotPicture, large),
         "It is shown across the screen while no ball is rolling, and ahead of messages."},
        {0}},
    .shorthand = "layers",
    .finish = finish_picture};
