/* Places the eye, and aims and zooms the camera so that the cabinet fills the picture. */
#include "video/projection/player_view.h"

#include "table/pixel_art.h"
#include "table/theme.h"

/* In widths. A longer table counts as several screens: its far end would be too small to play. */
#define LONGEST_TABLE 2.3f
/* The eye is placed for a table of at least this length, so that it stays above every part. */
#define SHORTEST_TABLE 600.0f
/* Behind the table's near edge and above its floor, in lengths: usually, and for a tall picture. */
#define USUAL_EYE ((Vec2){0.52f, 0.76f})
#define HIGHEST_EYE ((Vec2){0.85f, 1.65f})
/* A tall picture is also stretched by up to this much, as on a virtual pinball cabinet. An eye that
   was high enough to fill it unaided would see no part's sides. */
#define MOST_STRETCH 1.34f
/* From an eye above the usual one the picture is squashed, so that the table keeps its width. */
#define LEAST_STRETCH 0.78f
/* Above the highest that anything is drawn. */
#define LOWEST_EYE 300.0f
#define FITTING_STEPS 12
/* What stands against the back panel hides it up to this height. */
#define HIDDEN_HEIGHT 30.0f

bool player_view_suits(const Table *table)
{
    return !pixel_art_present(table) && !table_model(table)->whole_pixels &&
           table->levels.count == 1 && table->size.y <= LONGEST_TABLE * table->size.x;
}

static float length_of(const Table *table)
{
    return maxf(maxf(table->size.x, table->size.y), SHORTEST_TABLE);
}

/* Looks midway between the cabinet's two ends, with a focal length of 1. The place is behind the
   table's near edge and above its floor. */
static Projection aim_from(const Table *table, Vec2 place, float stretch)
{
    Vec3 eye = {table->size.x / 2, table->size.y + place.x, place.y};
    /* These are directions up the table and down toward the floor. */
    Vec2 to_back = vec_unit(vec(eye.y, eye.z - CABINET_BACK_HEIGHT));
    Vec2 to_front = vec_unit(vec(eye.y - table->size.y, eye.z - CABINET_FRONT_HEIGHT));
    Vec2 sight = vec_unit(vec_add(to_back, to_front));
    Vec2 down = vec_scale(sight, stretch);
    return (Projection){.perspective = true,
                        .eye = eye,
                        .depth = {eye.y * sight.x + eye.z * sight.y, -sight.x, -sight.y},
                        .down = {eye.z * down.x - eye.y * down.y, down.y, -down.x},
                        .focal = 1};
}

CabinetOutline player_view_outline(const Table *table, const Projection *projection)
{
    float left = -CABINET_WALL_WIDTH;
    float right = table->size.x + CABINET_WALL_WIDTH;
    Vec2 top = project(projection, vec(0, 0), CABINET_BACK_HEIGHT);
    Vec2 foot_left = project(projection, vec(0, 0), HIDDEN_HEIGHT);
    Vec2 foot_right = project(projection, vec(table->size.x, 0), HIDDEN_HEIGHT);
    return (CabinetOutline){project(projection, vec(left, 0), CABINET_BACK_HEIGHT),
                            project(projection, vec(right, 0), CABINET_BACK_HEIGHT),
                            project(projection, vec(left, table->size.y), CABINET_FRONT_HEIGHT),
                            project(projection, vec(right, table->size.y), CABINET_FRONT_HEIGHT),
                            {{foot_left.x, top.y}, foot_right}};
}

/* What must be in view. The side walls may run off the picture at the front. */
static Vec2 cabinet_size(const Table *table, const Projection *projection)
{
    CabinetOutline outline = player_view_outline(table, projection);
    float scale = projection_scale(projection, table->size, CABINET_FRONT_HEIGHT);
    return vec(table->size.x * scale, outline.front_left.y - outline.back_left.y);
}

static float aspect_of(const Table *table, Projection projection)
{
    Vec2 size = cabinet_size(table, &projection);
    return size.x / size.y;
}

/* Rise is 0 for the table's own eye and 1 for that of the tallest picture. */
static Projection aim_at_rise(const Table *table, float rise)
{
    Vec2 usual = vec_scale(USUAL_EYE, length_of(table));
    Vec2 highest = vec_scale(HIGHEST_EYE, length_of(table));
    Eye wanted = table->theme->eye;
    Vec2 own = vec(wanted.behind > 0 ? wanted.behind : usual.x,
                   wanted.above > 0 ? maxf(wanted.above, LOWEST_EYE) : usual.y);
    float narrowing =
        aspect_of(table, aim_from(table, own, 1)) / aspect_of(table, aim_from(table, usual, 1));
    highest = vec(maxf(highest.x, own.x), highest.y * maxf(own.y / usual.y, 1));
    float squash = clampf(narrowing, LEAST_STRETCH, 1);
    /* The floor is less foreshortened from a high eye, so it bears less stretching. */
    float most = MOST_STRETCH * sqrtf(squash);
    return aim_from(table, vec_lerp(own, highest, rise), lerpf(squash, most, rise));
}

static float aspect_at(const Table *table, float rise)
{
    return aspect_of(table, aim_at_rise(table, rise));
}

/* The least rise at which the cabinet is no wider than that aspect, found by halving. */
static float rise_for(const Table *table, float aspect)
{
    float low = 0;
    float high = aspect_at(table, 0) > aspect ? 1 : 0;
    for (int step = 0; step < FITTING_STEPS; step++) {
        float middle = (low + high) / 2;
        *(aspect_at(table, middle) > aspect ? &low : &high) = middle;
    }
    return high;
}

Projection player_view_projection(const Table *table, int width, int height)
{
    Vec2 room = vec((float)maxi(width, 1), (float)maxi(height, 1));
    Projection projection = aim_at_rise(table, rise_for(table, room.x / room.y));
    Vec2 size = cabinet_size(table, &projection);
    projection.focal = minf(room.x / size.x, room.y / size.y);
    float front = player_view_outline(table, &projection).front_left.y;
    projection.centre = vec(room.x / 2, room.y - front);
    projection.width = (int)room.x;
    projection.height = (int)room.y;
    return projection;
}
