/* Walls, posts and pop-up posts. */
#include "physics/kinds/walls.h"

#include "physics/kinds/common.h"

/* Seconds. */
#define POPUP_STROKE 0.08f
/* The longest that a centre post which is switched off stays up for a ball that leans on it. */
#define CENTRE_POST_WAIT 2.0f
/* In ball radii. A ball this near leans on a post, even if it trembles. */
#define LEANING_GAP 0.5f
/* In flipper lengths: how far a centre post may be from each flipper's pivot. */
#define CENTRE_POST_REACH 2.5f

static bool is_block(const Element *wall)
{
    for (int i = 0; i < wall->path.count; i++) {
        if (!wall->path.contours[i].closed) {
            return false;
        }
    }
    return true;
}

bool wall_encloses(const Element *wall, Vec2 at)
{
    return box_holds(wall->path.bounds, at) && is_block(wall) && path_contains(&wall->path, at);
}

static bool finish_wall(Reader *reader, const Node *node, void *out)
{
    Element *wall = out;
    float thinnest = table_model(reader_table(reader))->thinnest_wall;
    bool finished = finish_outlined_part(reader, node, out);
    if (is_block(wall)) {
        wall->width = node_member(node, "width") ? wall->width : 0;
        wall->material = node_member(node, "material") ? wall->material : MATERIAL_WOOD;
    } else if (thinnest > 0 && !node_member(node, "width")) {
        wall->width = thinnest;
    }
    return finished;
}

static void switch_if_device(Builder *builder)
{
    builder->kind = builder->element->slot == NONE ? COLLIDER_FIXED : COLLIDER_SWITCHED;
}

static void build_wall(Builder *builder)
{
    switch_if_device(builder);
    build_path(builder, &builder->element->path, builder->element->width / 2);
}

static void build_post(Builder *builder)
{
    switch_if_device(builder);
    build_edge(builder, builder->element->at, builder->element->at, builder->element->radius);
}

static void reset_popup(Device *device)
{
    device->engaged = device->active;
    device->position = device->active ? 1 : 0;
}

/* Whether it guards the gap between two flippers: below both pivots, and between them. */
static bool is_centre_post(const Step *step, const Element *post)
{
    bool flanked[2] = {false, false};
    for (int i = 0; i < step->world->moving.count; i++) {
        const Element *flipper = step_element(step, step->world->moving.items[i]);
        Vec2 offset = vec_sub(post->at, flipper->at);
        if (flipper->type == ELEMENT_FLIPPER && flipper->layer == post->layer && offset.y > 0 &&
            vec_length(offset) < CENTRE_POST_REACH * flipper->length) {
            flanked[offset.x > 0 ? SIDE_LEFT : SIDE_RIGHT] = true;
        }
    }
    return flanked[SIDE_LEFT] && flanked[SIDE_RIGHT];
}

static bool ball_leans_on(const Step *step, const Element *post)
{
    float reach = post->radius + (1 + LEANING_GAP) * step->spec->ball.radius;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &step->physics->balls[i];
        if (ball->status == BALL_FREE && ball->layer == post->layer && ball->at.y < post->at.y &&
            vec_distance(ball->at, post->at) < reach) {
            return true;
        }
    }
    return false;
}

/* A post's timer runs while it is switched off but stays up, so that the ball can be flipped. */
static void switch_post(const Step *step, int element)
{
    Device *device = step_device(step, element);
    bool waits = device->timer > 0 && step->physics->powered &&
                 ball_leans_on(step, step_element(step, element));
    if (!waits) {
        device->timer = 0;
        device_engage_when_clear(step, element);
    }
}

static void command_post(const Step *step, int element, Command command)
{
    bool may_wait =
        command == COMMAND_DEACTIVATE && is_centre_post(step, step_element(step, element));
    step_device(step, element)->timer = may_wait ? steps_in(CENTRE_POST_WAIT) : 0;
    switch_post(step, element);
}

static void tick_post(const Step *step, int element)
{
    step_count_down(step, &step_device(step, element)->timer);
    switch_post(step, element);
}

static void tick_popup(const Step *step, int element)
{
    Device *device = step_device(step, element);
    tick_post(step, element);
    device_ease(device, device->engaged ? 1 : 0, step_frame_seconds(step), POPUP_STROKE);
}

static const Field wall_fields[] = {
    PATH_FIELD("Its line. An open path is a rail, and one closed with Z is a solid block."),
    VARYING_FIELD("width", width, 4, 0, LARGEST_PART,
                  "The thickness of the line: 4 for a rail (5 pixels on a mask table) and 0 for a "
                  "block if left out."),
    {NULL},
};

static const Field post_fields[] = {
    AT_FIELD("Its centre."),
    SIZE_FIELD(radius, 6, "Its radius, rubber included."),
    {NULL},
};

const Record wall_record = {
    "wall", "A rail or a solid block. A named one reports hits, and rules can take it away.",
    sizeof(Element), wall_fields, .finish = finish_wall};
const Record post_record = {"post",
                            "A round post. A named one reports hits, and rules can take it away.",
                            sizeof(Element), post_fields, .finish = finish_part};
const Record popup_record = {
    "popup",
    "A post that rises out of the floor while it is active. It starts down.",
    sizeof(Element),
    post_fields,
    .begin = begin_inactive,
    .finish = finish_part};

const Kind wall_kind = {
    .traits = {.body = BODY_OUTLINE, .retracts = true, .steers = true, .move_sound = CUE_DIVERTER},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT) | BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .scenery = true,
    .material = MATERIAL_METAL,
    .build = build_wall,
    .reset = device_start_engaged,
    .tick = device_engage_when_clear,
    .struck = device_report_hit,
    .obey = device_engage_on_command,
};

const Kind post_kind = {
    .traits = {.body = BODY_DISC, .retracts = true, .steers = true},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT) | BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .scenery = true,
    .material = MATERIAL_RUBBER,
    .build = build_post,
    .reset = device_start_engaged,
    .tick = tick_post,
    .struck = device_report_hit,
    .obey = command_post,
};

const Kind popup_kind = {
    .traits = {.body = BODY_DISC,
               .retracts = true,
               .hit_sound = {CUE_TARGET, LOUDNESS_SWITCH},
               .move_sound = CUE_DIVERTER},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT) | BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .material = MATERIAL_PLASTIC,
    .build = build_post,
    .reset = reset_popup,
    .tick = tick_popup,
    .struck = device_report_hit,
    .obey = command_post,
};
