/* Sets a moment's words, brings them on letter by letter, and draws what goes with each size. */
#include "video/effects/banner.h"

#include <limits.h>

#include "base/maths.h"
#include "game/rules/run.h"
#include "video/effects/sparks.h"
#include "video/panels/ball_ring.h"

#define DROP_FRAMES 7
#define LEAVING_FRAMES 10
#define PLATE_OPACITY 0.8f
#define RAY_COUNT 12
#define INRUSH_COUNT 26
#define SKIP_HINT "BOTH FLIPPERS SKIP"
#define SKIP_HINT_FROM 40

static const struct {
    float headline, detail; /* capitals' heights, in units */
    float width;            /* as a share of the room's */
    int lines;
    int end; /* the frame by which the words have gone */
} shapes[] = {
    [MOMENT_SMALL] = {16, 11, 0.6f, 1, SMALL_MOMENT_FRAMES},
    [MOMENT_MEDIUM] = {36, 17, 0.74f, 1, MEDIUM_MOMENT_FRAMES - 12},
    [MOMENT_LARGE] = {60, 22, 0.9f, 2, BUILD_UP_FRAMES - RELEASE_FRAMES + LEAVING_FRAMES},
};

static void move_text(SetText *text, int x, int y)
{
    text->ink = rect_moved(text->ink, x, y);
    for (int i = 0; i < text->count; i++) {
        text->characters[i].x = (int16_t)(text->characters[i].x + x);
        text->characters[i].y = (int16_t)(text->characters[i].y + y);
    }
}

/* Centred on x = 0, with the top of its ink at y = 0. */
static void set_line(Skin *skin, const char *text, float size, int lines, int width, SetText *out)
{
    TextFit fit = {skin_font(skin, FACE_BOLD, size), ALIGN_CENTRE, lines};
    typeset(skin->glyphs, text, fit, (Rect){0, 0, width, 2 * lines * fit.font.size}, out);
    move_text(out, -out->ink.x - out->ink.width / 2, -out->ink.y);
}

static int bottom_of(const SetText *text) { return text->ink.y + text->ink.height; }

static void set_words(Banner *banner, const Sketch *sketch, const Moment *moment)
{
    bool same = banner->size == moment->size && banner->text.phrase == moment->text.phrase &&
                memcmp(banner->text.values, moment->text.values, sizeof moment->text.values) == 0;
    if (same) {
        return;
    }
    banner->size = (MomentSize)moment->size;
    banner->text = moment->text;
    Skin *skin = sketch->view->skin;
    char headline[GAME_TEXT_SIZE];
    char detail[GAME_TEXT_SIZE];
    formatted_text_write(&moment->text, sketch->table->rules, headline, detail);
    int width = (int)((float)sketch->room.width * shapes[moment->size].width);
    set_line(skin, headline, shapes[moment->size].headline, shapes[moment->size].lines, width,
             &banner->headline);
    set_line(skin, detail, shapes[moment->size].detail, 1, width, &banner->detail);
    set_line(skin, moment->size == MOMENT_LARGE ? SKIP_HINT : "", 9, 1, width, &banner->hint);
    move_text(&banner->headline, 0, -banner->headline.ink.height / 2);
    int gap = 3 * letters_edge(banner->headline.font) + banner->detail.font.size / 4;
    move_text(&banner->detail, 0, bottom_of(&banner->headline) + gap);
}

static Rect words_area(const Banner *banner, Vec2 centre)
{
    Rect ink = banner->headline.ink;
    ink = banner->detail.count > 0 ? rect_around(ink, banner->detail.ink) : ink;
    return rect_moved(ink, roundi(centre.x), roundi(centre.y));
}

static bool is_near(const Sketch *sketch, Rect area, Vec2 at, float height)
{
    height += physics_ball_radius(sketch->table);
    Box near = box_grow(rect_box(area), 1.5f * sketch_ball_radius(sketch, at, height));
    return box_holds(near, field_point(sketch->view, at, height));
}

/* The balls that will stay in an area. While play goes on, those are any in a lock, and one that
   may be held where the moment was earned. */
static int still_balls_in(const Sketch *sketch, Rect area)
{
    const Moment *moment = &sketch->state->machine.game.moment;
    bool held = moment_holds_play(moment);
    int count = !held && is_near(sketch, area, moment->at, 0);
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &sketch->state->machine.physics.balls[i];
        bool still = held ? ball_in_sight(ball) : ball->status == BALL_LOCKED;
        count += still && is_near(sketch, area, ball->at, ball->height);
    }
    return count;
}

/* The score and the goal hang beside the backbox, and lower. */
static bool is_under_a_pane(const Sketch *sketch, Rect area)
{
    const Layout *layout = sketch->view->layout;
    area = rect_moved(area, layout->field.x, layout->field.y);
    return area.y < layout->field.y + sketch->room.y ||
           !rect_empty(rect_overlap(area, layout->score_box)) ||
           !rect_empty(rect_overlap(area, layout->panes[PANE_GOAL]));
}

/* Each ball shows through the words, so they take the first of some heights that has fewest. */
static Vec2 clear_centre(const Banner *banner, const Sketch *sketch, const float *downs, int count)
{
    Box room = rect_box(sketch->room);
    Vec2 best = {0};
    int fewest = INT_MAX;
    for (int i = 0; i < count && fewest > 0; i++) {
        Vec2 centre = vec((room.min.x + room.max.x) / 2, lerpf(room.min.y, room.max.y, downs[i]));
        Rect area = words_area(banner, centre);
        int balls = is_under_a_pane(sketch, area) ? 2 * MAX_BALLS : still_balls_in(sketch, area);
        if (balls < fewest) {
            best = centre;
            fewest = balls;
        }
    }
    return best;
}

/* A small moment's words rise from where it was earned. Larger ones keep to the upper part of the
   view, away from the flippers. */
static Vec2 centre_of(const Banner *banner, const Sketch *sketch, const Moment *moment)
{
    static const float large_downs[] = {0.33f, 0.42f, 0.22f, 0.5f, 0.58f};
    static const float medium_downs[] = {0.2f, 0.12f, 0.3f, 0.07f, 0.38f};
    if (moment->size == MOMENT_LARGE) {
        return clear_centre(banner, sketch, large_downs,
                            moment_holds_play(moment) ? COUNT_OF(large_downs) : 1);
    }
    /* A view that scrolls would move the words from one height to another. */
    if (moment->size == MOMENT_MEDIUM) {
        return clear_centre(banner, sketch, medium_downs,
                            sketch->view->layout->scrolls ? 1 : COUNT_OF(medium_downs));
    }
    Box room = rect_box(sketch->room);
    float rest = 1 - (float)moment->age / SMALL_MOMENT_FRAMES;
    float half =
        (float)maxi(banner->headline.ink.width, banner->detail.ink.width) / 2 + 10 * sketch->unit;
    float lowest = lerpf(room.min.y, room.max.y, 0.66f);
    Vec2 at = field_point(sketch->view, moment->at, 0);
    at.y = clampf(at.y - (float)bottom_of(&banner->detail) - 22 * sketch->unit,
                  room.min.y + 36 * sketch->unit, lowest);
    return vec(clampf(at.x, room.min.x + half, maxf(room.max.x - half, room.min.x + half)),
               at.y - 20 * sketch->unit * (1 - rest * rest));
}

/* How one line is shown in this frame. */
typedef struct Entrance {
    Vec2 centre;
    float age;  /* frames since its first letter came */
    float pace; /* frames from one letter to the next */
    float wave; /* the height of the ripple that runs through it, in pixels */
    int opacity;
} Entrance;

static void draw_line(Sketch *sketch, Letters *letters, const SetText *text, Colour colour,
                      Entrance entrance)
{
    LetterStyle style = {text->font, colour | BLACK};
    for (int i = 0; i < text->count && entrance.age >= entrance.pace * (float)i; i++) {
        SetCharacter character = text->characters[i];
        float age = entrance.age - entrance.pace * (float)i;
        float above = maxf(1 - age / DROP_FRAMES, 0);
        float lift = 0.55f * (float)text->font.size * above * above +
                     entrance.wave * sin_deg(11 * entrance.age - 32 * (float)i);
        Vec2 at = sketch_snap(sketch, vec(entrance.centre.x, entrance.centre.y - lift));
        Sprite sprite = sprite_moved(letters_sprite(letters, style, character.code),
                                     (int)at.x + character.x, (int)at.y + character.y);
        sketch_sprite(sketch, sprite, age < 1 ? entrance.opacity / 2 : entrance.opacity);
    }
    sketch_report(sketch);
}

/* The table does not dim for a small moment, so its words have a dark ground of their own. */
static void draw_plate(const Banner *banner, Sketch *sketch, Vec2 centre, float shown)
{
    int margin = banner->headline.font.size / 3 + 1;
    Rect area = words_area(banner, sketch_snap(sketch, centre));
    sketch_plate(sketch, rect_inset(area, -margin - margin / 2, -margin), margin,
                 colour_fade(sketch->view->skin->backing, PLATE_OPACITY * shown));
}

static void draw_words(const Banner *banner, Sketch *sketch, Letters *letters, Vec2 centre)
{
    const Moment *moment = &sketch->state->machine.game.moment;
    int left = mini(shapes[moment->size].end - moment->age, LEAVING_FRAMES);
    if (left <= 0) {
        return;
    }
    if (moment->size == MOMENT_SMALL && banner->headline.count > 0) {
        draw_plate(banner, sketch, centre, (float)mini(left, 2 * moment->age + 2) / LEAVING_FRAMES);
    }
    /* Making a large letter takes long, so those of a headline come one in a frame at most. */
    float pace = moment->size == MOMENT_LARGE ? 2 : moment->size == MOMENT_MEDIUM ? 1 : 0.5f;
    float wave = moment->size == MOMENT_SMALL ? 0 : (float)banner->headline.font.size / 18;
    Entrance entrance = {centre, moment->age, pace, wave, 256 * left / LEAVING_FRAMES};
    draw_line(sketch, letters, &banner->headline, sketch->table->effects->banner_colour, entrance);
    entrance.age -= pace * (float)mini(banner->headline.count, 12);
    entrance.pace = pace / 2;
    entrance.wave = 0;
    draw_line(sketch, letters, &banner->detail, WHITE, entrance);
    entrance.centre.y = (float)(sketch->room.y + sketch->room.height - 2 * banner->hint.font.size);
    entrance.age = (float)(moment->age - SKIP_HINT_FROM);
    entrance.pace = 0.25f;
    draw_line(sketch, letters, &banner->hint, WHITE, entrance);
}

/* Beams that turn behind the words and swell with each drumbeat, and sparks that rush in. */
static void draw_build_up(Sketch *sketch, const Moment *moment, Vec2 centre)
{
    float progress = (float)moment->age / BUILD_UP_FRAMES;
    float left =
        clampf((float)(BUILD_UP_FRAMES - RELEASE_FRAMES - moment->age) / LEAVING_FRAMES, 0, 1);
    float beat = sketch->calm ? 0.4f : maxf(1 - (float)moment_beat_age(moment) / 14, 0);
    float reach = 0.6f * (float)sketch->room.width * minf((float)(moment->age + 1) / 14, 1);
    float turned = sketch->calm ? 0 : 70 * progress * (1 + progress);
    Colour colour = sketch->table->effects->banner_colour;
    for (int i = 0; i < RAY_COUNT && left > 0; i++) {
        Vec2 direction = heading_vector(turned + 360.0f * (float)i / RAY_COUNT);
        sketch_streak(sketch, vec_along(centre, direction, 0.12f * reach),
                      vec_along(centre, direction, reach * (i % 2 ? 0.7f : 1)), 0.012f * reach,
                      0.065f * reach,
                      colour_fade(colour_mix(colour, WHITE, 0.3f), (0.55f + 0.4f * beat) * left));
    }
    Random random = random_seeded(0);
    for (int i = 0; i < INRUSH_COUNT && left > 0; i++) {
        Vec2 direction = heading_vector(random_between(&random, 0, 360));
        float run = random_between(&random, 0, 1) + 2 * progress * (1 + 1.5f * progress);
        float away = 1 - (run - floorf(run)) * 0.85f;
        sketch_streak(sketch, vec_along(centre, direction, reach * away),
                      vec_along(centre, direction, reach * (away + 0.05f + 0.12f * progress)),
                      2.5f * sketch->unit, sketch->unit,
                      colour_fade(WHITE, left * minf(4 - 4 * away, 1)));
    }
    sketch_report(sketch);
}

void banner_ring_balls(Sketch *sketch, Rect words)
{
    const Moment *moment = &sketch->state->machine.game.moment;
    bool held = moment_holds_play(moment);
    float left = held ? minf((float)(BUILD_UP_FRAMES - moment->age) / RELEASE_FRAMES, 1) / 2 : 0;
    for (int i = 0; i < MAX_BALLS && (held || !rect_empty(words)); i++) {
        const Ball *ball = &sketch->state->machine.physics.balls[i];
        /* A pixel-art ball has no shine to tell it from the toys that a moment brings on. */
        bool is_lost = sketch->block > 0 || is_near(sketch, words, ball->at, ball->height);
        bool in_play = ball->status != BALL_IN_TROUGH && ball->status != BALL_LOCKED;
        if (held ? in_play : moment->size > MOMENT_SMALL && ball->status == BALL_FREE && is_lost) {
            ball_ring_draw_in_dark(sketch->view, sketch->table, ball, left);
        }
    }
}

static void draw_fireworks(Sketch *sketch, const Moment *moment, Vec2 centre)
{
    float room = (float)sketch->room.width;
    Colour colour = sketch->table->effects->banner_colour;
    Vec2 earned = field_point(sketch->view, moment->at, physics_ball_radius(sketch->table));
    float age = (float)moment->age + 1;
    if (moment->size == MOMENT_SMALL && age < 24) {
        spray_draw(sketch, (Spray){earned, 56 * sketch->unit, 2.5f * sketch->unit, age / 24, 12, 1,
                                   colour});
    } else if (moment->size == MOMENT_MEDIUM && age < 44) {
        spray_draw(sketch, (Spray){earned, 0.3f * room, 4 * sketch->unit, age / 44, 28, 2, colour});
    } else if (moment->size == MOMENT_LARGE && moment->age >= BUILD_UP_FRAMES) {
        float progress = (age - BUILD_UP_FRAMES) / (LARGE_MOMENT_FRAMES - BUILD_UP_FRAMES + 1);
        spray_draw(sketch, (Spray){centre, 0.55f * room, 5 * sketch->unit, progress, 48, 3, colour,
                                   .festive = true});
    }
}

Rect banner_draw(Banner *banner, Sketch *sketch, Letters *letters)
{
    const Moment *moment = &sketch->state->machine.game.moment;
    if (moment->size == MOMENT_NONE) {
        return (Rect){0};
    }
    set_words(banner, sketch, moment);
    Vec2 centre = centre_of(banner, sketch, moment);
    if (moment_holds_play(moment)) {
        draw_build_up(sketch, moment, centre);
    }
    draw_fireworks(sketch, moment, centre);
    draw_words(banner, sketch, letters, centre);
    return moment->age < shapes[moment->size].end ? words_area(banner, centre) : (Rect){0};
}
