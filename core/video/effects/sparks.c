/* Each spark's place is worked out from its burst's age, so none is kept in State. */
#include "video/effects/sparks.h"

#include "base/maths.h"

#define FLASH_FRAMES 5
#define GOLDEN_ANGLE 137.5f
/* Of a spray's time: how far its sparks' tails lag. */
#define TAIL_LAG 0.2f
#define FESTIVE_TAIL_LAG 0.08f
/* Past this many pixels, a spray's sparks are too far apart to redraw as one area. */
#define CLUSTER_REACH 70
/* In switch_points. Points from here up are larger, and in the banners' colour. */
#define NOTABLE_POINTS 200
#define PLAIN_SIZE 10
#define NOTABLE_SIZE 14
#define FADING_FRAMES 10
#define POINTS_TEXT_SIZE 16

static const Colour festive_colours[] = {0xff5a6affU, 0xffd23cffU, 0x5aff8cffU, 0x58c8ffffU,
                                         0xe67cffffU};

static Vec2 spark_at(Spray spray, Vec2 direction, float progress)
{
    float rest = 1 - maxf(progress, 0);
    Vec2 at = vec_along(spray.from, direction, spray.reach * (1 - rest * rest * rest));
    return vec(at.x, at.y + spray.reach * 0.3f * (1 - rest) * (1 - rest));
}

void spray_draw(Sketch *sketch, Spray spray)
{
    Random random = random_seeded(spray.seed);
    Vec2 heading = heading_vector(random_between(&random, 0, 360));
    Vec2 turn = heading_vector(90 + GOLDEN_ANGLE);
    float opacity = minf(3 * (1 - spray.progress), 1);
    for (int i = 0; i < spray.count; i++) {
        heading =
            vec(heading.x * turn.x - heading.y * turn.y, heading.x * turn.y + heading.y * turn.x);
        Vec2 direction = vec_scale(heading, random_between(&random, 0.5f, 1));
        Colour colour =
            spray.festive ? festive_colours[i % COUNT_OF(festive_colours)] : spray.colour;
        colour = i % 3 == 0 ? colour_mix(colour, WHITE, 0.75f) : colour;
        Vec2 head = spark_at(spray, direction, spray.progress);
        Vec2 tail = spark_at(spray, direction,
                             spray.progress - (spray.festive ? FESTIVE_TAIL_LAG : TAIL_LAG));
        sketch_streak(sketch, head, tail, spray.width, spray.width / 2,
                      colour_fade(colour, opacity));
        if (spray.reach > CLUSTER_REACH * sketch->unit) {
            sketch_report(sketch);
        }
    }
    sketch_report(sketch);
}

static void draw_burst(Sketch *sketch, const Burst *burst)
{
    int age = BURST_FRAMES - burst->left;
    float force = (float)burst->force / UINT8_MAX;
    float height = (float)burst->height + physics_ball_radius(sketch->table);
    float ball = sketch_ball_radius(sketch, burst->at, height);
    Vec2 at = field_point(sketch->view, burst->at, height);
    Colour colour = sketch->table->effects->spark_colour;
    if (age < FLASH_FRAMES && !sketch->calm) {
        sketch_glow(sketch, at, ball * (1.8f + 2.2f * force),
                    colour_fade(colour_mix(colour, WHITE, 0.6f), 1 - (float)age / FLASH_FRAMES));
    }
    uint32_t seed = (uint32_t)(roundi(burst->at.x * 8) * 31 + roundi(burst->at.y * 8));
    spray_draw(sketch,
               (Spray){at, ball * (2 + 3.5f * force), maxf(ball / 4, 1.5f),
                       (float)(age + 1) / (BURST_FRAMES + 1), 3 + (int)(8 * force), seed, colour});
}

void bursts_draw(Sketch *sketch)
{
    for (int i = 0; i < MAX_BURSTS; i++) {
        if (sketch->state->effects.hits.bursts[i].left > 0) {
            draw_burst(sketch, &sketch->state->effects.hits.bursts[i]);
        }
    }
}

/* "3110", "25K" or "1.5M". Returns where the text starts in the buffer. */
static const char *points_text(char buffer[POINTS_TEXT_SIZE], float points)
{
    static const char suffixes[] = "KMBTQ";
    char *start = buffer + POINTS_TEXT_SIZE;
    *--start = '\0';
    int tenths = 0;
    for (int i = 0; points >= (i == 0 ? 10000 : 999.5f) && suffixes[i]; i++) {
        points /= 1000;
        start = buffer + POINTS_TEXT_SIZE - 2;
        *start = suffixes[i];
        tenths = points < 99.95f ? roundi(points * 10) % 10 : 0;
    }
    int whole = tenths > 0 ? roundi(points * 10) / 10 : roundi(points);
    if (tenths > 0) {
        *--start = (char)('0' + tenths);
        *--start = '.';
    }
    do {
        *--start = (char)('0' + whole % 10);
        whole /= 10;
    } while (whole > 0);
    return start;
}

static LetterStyle points_style(const Skin *skin, const Table *table, bool notable)
{
    return (LetterStyle){skin_font(skin, FACE_BOLD, notable ? NOTABLE_SIZE : PLAIN_SIZE),
                         notable ? table->effects->banner_colour | BLACK : WHITE};
}

void rising_points_prepare(Letters *letters, const Skin *skin, const Table *table)
{
    for (uint32_t digit = '0'; digit <= '9'; digit++) {
        letters_sprite(letters, points_style(skin, table, false), digit);
    }
}

static void draw_points(Sketch *sketch, Letters *letters, const RisingPoints *points, Rect words)
{
    const Skin *skin = sketch->view->skin;
    float notable = (float)NOTABLE_POINTS * (float)maxi(sketch->table->rules->switch_points, 1);
    LetterStyle style = points_style(skin, sketch->table, points->points >= notable);
    char buffer[POINTS_TEXT_SIZE];
    const char *text = points_text(buffer, points->points);
    float width = 0;
    for (const char *c = text; *c; c++) {
        width += glyphs_advance(skin->glyphs, style.font, (uint8_t)*c, 0);
    }
    float rest = (float)points->left / RISING_FRAMES;
    float ball = sketch_ball_radius(sketch, points->at, points->height);
    Vec2 at = field_point(sketch->view, points->at, points->height);
    Box room = rect_box(sketch->room);
    if (!box_holds(box_grow(room, 4 * ball), at)) {
        return;
    }
    at.x = maxf(minf(at.x - width / 2, room.max.x - width), room.min.x);
    at.y = maxf(at.y - 2 * ball - 26 * sketch->unit * (1 - rest * rest),
                room.min.y + 1.3f * (float)style.font.size);
    at = sketch_snap(sketch, at);
    Rect area = {(int)at.x, (int)at.y - style.font.size, (int)width, style.font.size};
    if (!rect_empty(rect_overlap(rect_widened(area, style.font.size / 2), words))) {
        return;
    }
    for (const char *c = text; *c; c++) {
        Sprite sprite = letters_sprite(letters, style, (uint8_t)*c);
        sketch_sprite(sketch, sprite_moved(sprite, roundi(at.x), roundi(at.y)),
                      256 * mini(points->left, FADING_FRAMES) / FADING_FRAMES);
        at.x += glyphs_advance(skin->glyphs, style.font, (uint8_t)*c, 0);
    }
    sketch_report(sketch);
}

void rising_points_draw(Sketch *sketch, Letters *letters, Rect words)
{
    const Moment *moment = &sketch->state->machine.game.moment;
    for (int i = 0; i < MAX_RISING_POINTS; i++) {
        const RisingPoints *points = &sketch->state->effects.hits.points[i];
        /* A moment's words stand in for the points that came with it. */
        bool replaced = moment->size != MOMENT_NONE && vec_distance(moment->at, points->at) <
                                                           3 * physics_ball_radius(sketch->table);
        if (points->left > 0 && !replaced) {
            draw_points(sketch, letters, points, words);
        }
    }
}
