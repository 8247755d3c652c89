/* What the coach draws over the table in practice, and what the panels say meanwhile. */
#include "video/panels/coaching.h"

#include <stdlib.h>

#include "autoplay/flip_line.h"
#include "video/panels/spotlight.h"
#include "video/text/dot_font.h"
#include "video/ui/awards.h"

/* In units. */
#define DOT_RADIUS 3.4f
#define DOT_PITCH 11.0f
#define TAG_WIDTH 220
#define TAG_HEIGHT 62
#define TAG_LIFT 24
/* The milliseconds at either end of the verdict's scale. */
#define SCALE_MS 150.0f
#define MOST_TOLD_MS 500 /* beyond which a figure is of no use */
#define MOST_DOTS 48
/* The age at which a display shows words whole and still. */
#define STILL_AGE 24

void coaching_describe(FrameInputs *inputs)
{
    const PracticeState *practice = &inputs->state->practice;
    DisplayText *text = &inputs->display_text;
    DrillSetup setup;
    if (!practice_drills(practice, inputs->table, &setup)) {
        return;
    }
    *text = (DisplayText){.animation = NONE, .age = STILL_AGE, .seconds = NONE, .multiplier = 1};
    if (practice->plan.kind == PRACTICE_LESSON) {
        static const char *const goals[LESSON_STEP_COUNT] = {"",
                                                             [LESSON_FLIP] = "FLIP THE BALL",
                                                             [LESSON_TRAP] = "TRAP THE BALL",
                                                             [LESSON_AIM] = "MAKE THE SHOT",
                                                             [LESSON_NUDGE] = "NUDGE AS IT LANDS",
                                                             [LESSON_TILT] = "NUDGE FOR A WARNING"};
        text_copy(text->headline, sizeof text->headline, "LESSON");
        text_format(text->detail, sizeof text->detail, "STEP %d OF %d", practice->lesson.step + 1,
                    LESSON_STEP_COUNT);
        text_copy(text->goal, sizeof text->goal, goals[practice->lesson.step]);
    } else {
        text_copy(text->headline, sizeof text->headline, "GET READY");
        if (practice->drill.tries > 0) {
            text_format(text->headline, sizeof text->headline, "%d MADE", practice->drill.made);
            text_format(text->detail, sizeof text->detail, "OF %d", practice->drill.tries);
        }
        char name[PRACTICE_NAME_SIZE];
        practice_shot_name(name, inputs->table, practice->plan.shot);
        text_format(text->goal, sizeof text->goal, "SHOOT THE %s", name);
        for (char *at = text->goal; *at; at++) {
            *at = plain_capital((unsigned char)*at);
        }
    }
}

static void draw_dot(FieldView *view, Vec2 at, float radius, Colour colour)
{
    brush_ring(view->surface, at, 0, radius + 1.2f, colour_fade(BLACK, 0.75f));
    brush_ring(view->surface, at, 0, radius, colour);
    damage_add(&view->overlaid, rect_overlap(rect_covering(box_around(at, radius + 3)),
                                             surface_rect(view->surface)));
}

/* Evenly spaced on the screen. A line that makes the shot is thicker as well as green. */
static void draw_line(FieldView *view, const FlipLine *line, float ball_radius)
{
    float unit = maxf(view->skin->unit, 0.6f);
    float radius = DOT_RADIUS * unit * (line->makes ? 1.3f : 1);
    float pitch = DOT_PITCH * unit;
    Vec2 from = pixel_held(field_point(view, line->points[0], line->heights[0] + ball_radius));
    float next = 2 * pitch;
    int dots = 0;
    for (int i = 1; i < line->count; i++) {
        Vec2 to = pixel_held(field_point(view, line->points[i], line->heights[i] + ball_radius));
        float length = vec_distance(from, to);
        for (; next < length && dots < MOST_DOTS; dots++) {
            draw_dot(view, vec_lerp(from, to, next / length), radius,
                     line->makes ? GOOD_NEWS : WHITE);
            next += pitch;
        }
        next -= length;
        from = to;
    }
}

static void draw_scale(Skin *skin, Surface surface, Rect bar, int late)
{
    skin_bar(skin, surface, rect_centred(bar, bar.width, skin_px(skin, 6)), 0, 0);
    brush_fill(surface, rect_centred(bar, skin_px(skin, 10), bar.height), GOOD_NEWS);
    float reach = (float)(bar.width - bar.height) / 2;
    Vec2 at = vec_add(rect_middle(bar), vec(reach * clampf((float)late / SCALE_MS, -1, 1), 0));
    brush_ring(surface, at, 0, (float)bar.height / 2, WHITE);
}

static void word_verdict(const Drill *drill, char headline[32], const char **detail)
{
    static const char *const words[][2] = {
        [VERDICT_MADE] = {"MADE IT!", ""},
        [VERDICT_TIMING] = {"SO CLOSE", ""},
        [VERDICT_NO_FLIP] = {"NO FLIP", "Flip before it rolls off"},
        [VERDICT_OUT_OF_REACH] = {"OUT OF REACH", "Trap it, or change flipper"}};
    text_copy(headline, 32, words[drill->verdict][0]);
    *detail = words[drill->verdict][1];
    if (drill->verdict == VERDICT_TIMING && abs(drill->late) > MOST_TOLD_MS) {
        text_copy(headline, 32, drill->late < 0 ? "TOO EARLY" : "TOO LATE");
    } else if (drill->verdict == VERDICT_TIMING && drill->late != 0) {
        text_format(headline, 32, "%d ms %s", abs(drill->late), drill->late < 0 ? "EARLY" : "LATE");
    }
}

/* Just above the flippers, where the player is looking. */
static void draw_verdict(FieldView *view, const Drill *drill)
{
    Skin *skin = view->skin;
    Rect all = surface_rect(view->surface);
    Rect flippers = field_flippers(view);
    char headline[32];
    const char *detail = NULL;
    word_verdict(drill, headline, &detail);
    bool made = drill->verdict == VERDICT_MADE;
    int width = maxi(skin_px(skin, TAG_WIDTH), skin_width(skin, detail, FACE_MEDIUM, 10) + 8);
    Rect tag = rect_centred(flippers, width, skin_px(skin, made ? TAG_HEIGHT * 0.7f : TAG_HEIGHT));
    tag.y = flippers.y - tag.height - skin_px(skin, TAG_LIFT);
    tag = rect_overlap(tag, all);
    skin_plain_box(skin, view->surface, tag);
    damage_add(&view->overlaid, tag);
    Rect space = rect_inset(tag, skin_px(skin, 6), skin_px(skin, 5));
    /* The whole of a tall table is too narrow for the advice, and the headline takes its room. */
    bool headline_only = made || (width > all.width && drill->verdict != VERDICT_TIMING);
    Rect foot = cut_bottom(&space, headline_only ? 0 : skin_px(skin, 22));
    skin_text(skin, view->surface, space, headline,
              (TextStyle){FACE_BOLD, 17, made ? GOOD_NEWS : skin->text,
                          .lines = headline_only && !made ? 2 : 1});
    if (drill->verdict == VERDICT_TIMING) {
        draw_scale(skin, view->surface, rect_inset(foot, skin_px(skin, 6), skin_px(skin, 4)),
                   drill->late);
    } else if (!headline_only) {
        skin_text(skin, view->surface, foot, detail, (TextStyle){FACE_MEDIUM, 10, skin->faint});
    }
}

static void draw_drill(FieldView *view, const FrameInputs *inputs, const DrillSetup *setup)
{
    const Table *table = inputs->table;
    const Drill *drill = &inputs->state->practice.drill;
    Spots spots;
    spots.count = 0;
    spots_add_shot(&spots, view, table, setup->shot);
    spots_draw(&spots, view, (int)(inputs->state->machine.game.clock / STEPS_PER_FRAME));
    bool between = drill->stage == DRILL_JUDGED || drill->stage == DRILL_READY;
    if (between && drill->verdict != VERDICT_NONE) {
        draw_verdict(view, drill);
    }
}

void coaching_draw(FieldView *view, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    DrillSetup setup;
    if (practice_drills(&state->practice, inputs->table, &setup) && setup.shot != NONE) {
        draw_drill(view, inputs, &setup);
    }
    FlipLine line;
    if (flip_line_find(&line, &state->practice, inputs->table, &state->machine, &state->options)) {
        draw_line(view, &line, physics_ball_radius(inputs->table));
    }
}
