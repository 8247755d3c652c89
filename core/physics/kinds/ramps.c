/* Ramps and platforms: the layers above the floor, their entrances, and what they block below. */
#include "physics/kinds/common.h"
#include "physics/layers.h"

/* In ball radii. */
#define STATION_SPACING 0.4f
#define RAIL_RADIUS 0.08f
#define HEADROOM 2.05f
#define MAX_STATIONS 4096
#define MAX_HEIGHT 1000
#define MAX_PLATFORM_POINTS 2048
/* A steeper ramp would turn a ball back before the ball's centre reached its mouth. */
#define STEEPEST_START 1.0f
/* In mm/s: a ball that drops from the end of a ramp has first hit its stop. */
#define DROPPING_SPEED 200.0f

typedef enum RampSensor { RAMP_ENTRANCE, RAMP_END } RampSensor;

static float last_height(const Element *ramp)
{
    return ramp->heights.items[ramp->heights.count - 1];
}

static bool finish_ramp(Reader *reader, const Node *node, void *out)
{
    Element *ramp = out;
    const PhysicsSpec *spec = reader_table(reader)->physics;
    if (ramp->path.count != 1 || ramp->path.contours[0].closed ||
        ramp->path.contours[0].count < 2) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected one open line, from the ramp's entrance to its end");
    }
    if (ramp->heights.count == 0) {
        return reader_error(reader, reader_place(node, "heights"), "expected at least one height");
    }
    finish_part(reader, node, out);
    if (ramp->width < 2 * (1 + 2 * RAIL_RADIUS) * spec->ball.radius) {
        return reader_error(reader, reader_place(node, "width"),
                            "expected a ramp wider than the ball: at least %d",
                            ceili(2 * (1 + 2 * RAIL_RADIUS) * spec->ball.radius));
    }
    if (ramp->heights.count == 1) {
        float *level = reader_take(reader, 2, sizeof *level);
        if (!level) {
            return false;
        }
        level[0] = level[1] = ramp->heights.items[0];
        ramp->heights.items = level;
        ramp->heights.count = 2;
    }
    const Contour *line = &ramp->path.contours[0];
    ramp->at = line->points[0];
    ramp->heading = vector_heading(vec_sub(line->points[1], line->points[0]));
    for (int i = 0; i < ramp->heights.count; i++) {
        ramp->height = maxf(ramp->height, ramp->heights.items[i]);
    }
    bool drops = !node_member(node, "exit") && last_height(ramp) > spec->ball.radius;
    if (drops && !node_member(node, "speed")) {
        ramp->speed = DROPPING_SPEED * spec->speed_scale;
    }
    return true;
}

static float height_along(const Element *ramp, float share)
{
    float place = share * (float)(ramp->heights.count - 1);
    int below = mini((int)place, ramp->heights.count - 2);
    return lerpf(ramp->heights.items[below], ramp->heights.items[below + 1], place - (float)below);
}

static void place_stations(const Element *ramp, Station *stations, int count, float spacing)
{
    const Contour *line = &ramp->path.contours[0];
    int edge = 0;
    float passed = 0;
    for (int i = 0; i < count; i++) {
        float distance = spacing * (float)i;
        float length = vec_distance(line->points[edge], line->points[edge + 1]);
        while (passed + length < distance && edge + 2 < line->count) {
            passed += length;
            edge++;
            length = vec_distance(line->points[edge], line->points[edge + 1]);
        }
        float share = length > 0 ? minf((distance - passed) / length, 1) : 0;
        stations[i].at = vec_lerp(line->points[edge], line->points[edge + 1], share);
        stations[i].height = height_along(ramp, (float)i / (float)(count - 1));
    }
    for (int i = 0; i < count; i++) {
        /* Looking two stations each way rounds off any corner that the path has. */
        int span = maxi(mini(2, mini(i, count - 1 - i)), 1);
        Vec2 way = vec_sub(stations[mini(i + span, count - 1)].at, stations[maxi(i - span, 0)].at);
        stations[i].tangent = vec_dot(way, way) > 0 ? vec_unit(way) : vec(0, -1);
    }
}

static bool check_exit(Builder *builder, Vec2 end)
{
    const Element *ramp = builder->element;
    const Element *exit = builder_exit(builder);
    if (!exit) {
        return true;
    }
    if (!element_is_layer(exit) || exit == ramp) {
        return reader_error(builder->reader, ramp->place,
                            "expected \"exit\" to name a platform or another ramp");
    }
    bool arrives = exit->type == ELEMENT_RAMP
                       ? path_distance(&exit->path, end) < exit->width / 4
                       : path_contains(&exit->path, end) && last_height(ramp) >= exit->height;
    if (exit->type == ELEMENT_RAMP && vec_distance(exit->at, end) < exit->width / 2) {
        builder->world->tracks[exit->slot].feeder = builder->index;
    }
    return arrives || reader_error(builder->reader, ramp->place,
                                   exit->type == ELEMENT_RAMP
                                       ? "expected this ramp to end on the centre line of \"%s\""
                                       : "expected this ramp to end inside \"%s\", and no lower",
                                   exit->name);
}

/* Warns of a ramp that starts on a platform without naming it as "layer": balls would fall off. */
static void check_entrance(const Builder *builder)
{
    const Element *ramp = builder->element;
    const Table *table = builder->table;
    float step_up = STEP_UP * table->physics->ball.radius;
    for (int i = 0; i < table->elements.count && ramp->layer == NONE; i++) {
        const Element *deck = &table->elements.items[i];
        if (deck->type == ELEMENT_PLATFORM && box_holds(deck->path.bounds, ramp->at) &&
            fabsf(deck->height - ramp->heights.items[0]) <= step_up) {
            if (path_contains(&deck->path, ramp->at)) {
                reader_warn(builder->reader, ramp->place,
                            "this ramp starts on the platform \"%s\": give it that \"layer\"",
                            deck->name);
            }
            return;
        }
    }
}

static bool prepare_ramp(Builder *builder)
{
    const Element *ramp = builder->element;
    check_entrance(builder);
    float radius = builder->table->physics->ball.radius;
    float length = contour_length(&ramp->path.contours[0]);
    if (length < 2 * radius || length > STATION_SPACING * radius * (MAX_STATIONS - 2)) {
        return reader_error(builder->reader, ramp->place, "expected a ramp %d to %d long",
                            ceili(2 * radius),
                            (int)(STATION_SPACING * radius * (MAX_STATIONS - 2)));
    }
    Track *track = &builder->world->tracks[ramp->slot];
    track->count = (int)(length / (STATION_SPACING * radius)) + 2;
    track->spacing = length / (float)(track->count - 1);
    track->room = ramp->width / 2 - (1 + RAIL_RADIUS) * radius;
    Station *stations = reader_take(builder->reader, track->count, sizeof *stations);
    if (!stations) {
        return false;
    }
    place_stations(ramp, stations, track->count, track->spacing);
    track->stations = stations;
    if (stations[0].height < radius &&
        stations[1].height - stations[0].height > STEEPEST_START * track->spacing) {
        reader_warn(builder->reader, ramp->place, "this ramp starts steeper than 45 degrees");
    }
    return check_exit(builder, stations[track->count - 1].at);
}

static Vec2 rail_point(const Station *station, float aside)
{
    return vec_along(station->at, vec_right(station->tangent), aside);
}

/* Closes the back of a ramp's low part, where it rises high enough for a ball to pass under. The
   wall is pointed, so that a ball coming from behind rolls off it. */
static void build_back_wall(Builder *builder, const Station *station, float way, float rail)
{
    float half = builder->element->width / 2;
    Vec2 point = vec_along(station->at, station->tangent, way * half * 0.6f);
    build_edge(builder, rail_point(station, -half), point, rail);
    build_edge(builder, point, rail_point(station, half), rail);
}

/* An end that is level with the ground gets an entry sensor. One that is raised but too low to pass
   under gets a wall, set far enough in to clear a ball that drops from it. */
static void build_ramp_end(Builder *builder, const Station *station, float inward, float ground)
{
    const Element *ramp = builder->element;
    float radius = builder->table->physics->ball.radius;
    float rise = station->height - ground;
    if (fabsf(rise) <= STEP_UP * radius) {
        builder->part = inward > 0 ? RAMP_ENTRANCE : RAMP_END;
        build_sensor_across(builder, station->at, vec_scale(station->tangent, inward), ramp->width);
    } else if (rise > 0 && rise < HEADROOM * radius) {
        Station inset = *station;
        inset.at = vec_along(station->at, station->tangent, inward * radius);
        build_edge(builder, rail_point(&inset, -ramp->width / 2),
                   rail_point(&inset, ramp->width / 2), 0);
    }
}

/* Adds the parts of the ramp that block a ball on the builder's layer, at height `ground`. */
static void build_underside(Builder *builder, const Track *track, float ground)
{
    float radius = builder->table->physics->ball.radius;
    float half = builder->element->width / 2;
    float rail = RAIL_RADIUS * radius;
    float ceiling = ground + HEADROOM * radius;
    for (int i = 0; i + 1 < track->count; i++) {
        const Station *here = &track->stations[i];
        const Station *next = here + 1;
        if (minf(here->height, next->height) >= ceiling ||
            maxf(here->height, next->height) < ground - STEP_UP * radius) {
            continue;
        }
        build_edge(builder, rail_point(here, -half), rail_point(next, -half), rail);
        build_edge(builder, rail_point(here, half), rail_point(next, half), rail);
        if (next->height >= ceiling) {
            build_back_wall(builder, next, 1, rail);
        } else if (here->height >= ceiling) {
            build_back_wall(builder, here, -1, rail);
        }
    }
}

static bool is_platform(const Builder *builder, int element)
{
    return element != NONE && builder->table->elements.items[element].type == ELEMENT_PLATFORM;
}

static void build_ramp(Builder *builder)
{
    const Element *ramp = builder->element;
    const Track *track = &builder->world->tracks[ramp->slot];
    const Station *first = &track->stations[0];
    const Station *last = &track->stations[track->count - 1];
    builder->layer = NONE;
    build_underside(builder, track, 0);
    if (track->feeder == NONE && !is_platform(builder, ramp->layer)) {
        build_ramp_end(builder, first, 1, 0);
    }
    if (ramp->exit == NONE) {
        build_ramp_end(builder, last, -1, 0);
    }
    if (is_platform(builder, ramp->layer)) {
        float ground = builder->table->elements.items[ramp->layer].height;
        builder->layer = ramp->layer;
        build_underside(builder, track, ground);
        build_ramp_end(builder, first, 1, ground);
    }
    if (is_platform(builder, ramp->exit)) {
        builder->layer = ramp->exit;
        build_ramp_end(builder, last, -1, builder_exit(builder)->height);
    }
}

static void roll_on_to_ramp(const Step *step, Ball *ball, Passage passage)
{
    if (passage.forward && passage.sensor->part == RAMP_ENTRANCE) {
        layer_arrive(step, ball, passage.sensor->element);
    } else if (passage.forward) {
        layer_enter(step->table, ball, passage.sensor->element);
    }
}

static bool finish_platform(Reader *reader, const Node *node, void *out)
{
    const Path *path = &((const Element *)out)->path;
    bool closed = true;
    for (int i = 0; i < path->count; i++) {
        closed = closed && path->contours[i].closed;
    }
    if (!closed || path_point_count(path) > MAX_PLATFORM_POINTS) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected an outline closed with Z, of at most %d points",
                            MAX_PLATFORM_POINTS);
    }
    return finish_outlined_part(reader, node, out);
}

static void build_platform(Builder *builder)
{
    const Element *platform = builder->element;
    builder->layer = NONE;
    if (platform->height < HEADROOM * builder->table->physics->ball.radius) {
        build_path(builder, &platform->path, 0);
    }
    builder->layer = builder->index;
    for (int i = 0; i < platform->path.count; i++) {
        const Contour *outline = &platform->path.contours[i];
        for (int edge = 0; edge < contour_edges(outline); edge++) {
            build_sensor_line(builder, outline->points[edge], contour_edge_end(outline, edge));
        }
    }
}

static void roll_off_platform(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    if (ball->layer == element && !path_contains(&step_element(step, element)->path, ball->at)) {
        step_report(step, EVENT_LEAVE, element, ball, vec_length(ball->velocity));
        layer_drop(step, ball);
    }
}

static const Field ramp_fields[] = {
    PATH_FIELD("Its centre line, from entrance to end. It may cross itself and anything else."),
    {"heights", FIELD_NUMBER, offsetof(Element, heights),
     "Its heights above the floor, evenly spaced from entrance to end. A ball passes under it "
     "where it is more than a ball high.",
     .required = true, .max = MAX_HEIGHT, .shape = FIELD_LIST, .most = 256},
    SIZE_FIELD(width, 42, "From rail to rail."),
    EXIT_FIELD("The platform or ramp that it ends on. Without one the ball drops from its end."),
    VARYING_FIELD("speed", speed, 0, 0, 10000,
                  "The most speed that a ball keeps at its end; with 0 it keeps it all. If left "
                  "out, 200 for a ramp that ends in the air and otherwise 0."),
    {NULL},
};

static const Field platform_fields[] = {
    PATH_FIELD("Its outline. A ball falls off any edge that has no wall."),
    NUMBER_FIELD("height", height, 50, 1, MAX_HEIGHT, "Above the floor."),
    {NULL},
};

const Record ramp_record = {"ramp", "A ramp or a wire track, with its own rails.", sizeof(Element),
                            ramp_fields, .finish = finish_ramp};
const Record platform_record = {
    "platform", "An upper playfield. Elements stand on it by naming it as their layer.",
    sizeof(Element), platform_fields, .finish = finish_platform};

const Kind ramp_kind = {
    .traits = {.body = BODY_LAYER, .worth = 250, .shot = SHOT_MAJOR},
    .events = BIT(EVENT_ENTER) | BIT(EVENT_MADE) | BIT(EVENT_ROLLBACK) | BIT(EVENT_IMPACT),
    .material = MATERIAL_PLASTIC,
    .most = 64,
    .prepare = prepare_ramp,
    .build = build_ramp,
    .sensed = roll_on_to_ramp,
};

const Kind platform_kind = {
    .traits = {.body = BODY_LAYER},
    .events = BIT(EVENT_ENTER) | BIT(EVENT_LEAVE) | BIT(EVENT_LAND) | BIT(EVENT_IMPACT),
    .material = MATERIAL_WOOD,
    .most = 16,
    .build = build_platform,
    .sensed = roll_off_platform,
};
