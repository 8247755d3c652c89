/* Follows single balls: one that the author throws, and one for each trap or gap. */
#include <string.h>

#include "edit/analysis.h"
#include "physics/element.h"
#include "playtest/reach.h"
#include "playtest/rehearsal.h"

#define FLIGHT_FRAMES (15 * FRAMES_PER_SECOND)
#define MOST_FLIGHT_EVENTS 200
/* A ball that stays within half its radius of one place for this long has stopped. */
#define REST_FRAMES (2 * FRAMES_PER_SECOND)
/* A ball is rolled at a gap from this many of its radii away, or more. */
#define RUN_UP_RADII 2.0f
#define RUN_UP_SECONDS 0.12f
#define GAP_MESSAGE "the gap at "

static void note_events(OutlaneStudy *study, const Events *events, int slot, Flight *flight)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type > EVENT_DRAIN || event->ball != slot || event->subject == NONE ||
            flight->events.count == MOST_FLIGHT_EVENTS) {
            continue;
        }
        char label[LABEL_SIZE];
        char text[2 * LABEL_SIZE];
        text_format(text, sizeof text, "%s: %s", element_label(label, study->table, event->subject),
                    event_name(event->type));
        flight->events.items[flight->events.count++] =
            (FlightEvent){flight->path.count - 1, playtest_keep(study, text)};
    }
}

static Flight follow(OutlaneStudy *study, Rehearsal *rehearsal, Vec2 at, Vec2 velocity, int layer)
{
    Flight flight = {{playtest_take(study, FLIGHT_FRAMES, sizeof(Vec2))},
                     {playtest_take(study, MOST_FLIGHT_EVENTS, sizeof(FlightEvent))},
                     "stopped"};
    int slot = machine_place(&rehearsal->machine, study->table, at, velocity, layer);
    if (slot == NONE || !flight.path.items || !flight.events.items) {
        return flight;
    }
    const Ball *ball = &rehearsal->machine.physics.balls[slot];
    Vec2 rest_at = ball->at;
    int rest_frames = 0;
    while (flight.path.count < FLIGHT_FRAMES && ball->status != BALL_IN_TROUGH &&
           rest_frames++ < REST_FRAMES) {
        flight.path.items[flight.path.count++] = ball->at;
        rehearsal_step(rehearsal);
        note_events(study, &rehearsal->events, slot, &flight);
        if (vec_distance(ball->at, rest_at) > physics_ball_radius(study->table) / 2) {
            rest_at = ball->at;
            rest_frames = 0;
        }
    }
    flight.end = ball->status == BALL_IN_TROUGH ? "drained"
                 : ball->status != BALL_FREE    ? "held"
                 : rest_frames > REST_FRAMES    ? "stopped"
                                                : "moving";
    return flight;
}

Flight analysis_throw(OutlaneStudy *study, Vec2 at, Vec2 velocity, int layer)
{
    Rehearsal rehearsal;
    rehearsal_begin(&rehearsal, study, NULL, 0, NULL);
    return follow(study, &rehearsal, at, velocity, layer);
}

static float read_number(const char **text)
{
    double value = 0;
    *text += strspn(*text, " ,");
    text_read_number(text, &value);
    return (float)value;
}

static Vec2 read_pair(const char **text)
{
    float x = read_number(text);
    return vec(x, read_number(text));
}

/* Reads "NAME" or "@N", with any ".EVENT". NONE at the end of a command. */
static int read_element(const Table *table, const char **text, EventType *event)
{
    char word[LABEL_SIZE];
    *text += strspn(*text, " ");
    int length = (int)strcspn(*text, " ;");
    text_format(word, sizeof word, "%.*s", length, *text);
    *text += length;
    char *dot = strchr(word, '.');
    if (dot) {
        *dot = '\0';
    }
    const char *digits = word + 1;
    int index = !*word         ? NONE
                : *word == '@' ? (int)read_number(&digits) - 1
                               : table_find(table, word);
    *event = index == NONE ? EVENT_HIT : element_usual_event(&table->elements.items[index]);
    for (int type = 0; dot && type <= EVENT_DRAIN; type++) {
        *event = text_same(event_name((EventType)type), dot + 1) ? (EventType)type : *event;
    }
    return index;
}

static bool read_verb(const char **text, const char *verb)
{
    bool matches = strncmp(*text, verb, strlen(verb)) == 0;
    *text += matches ? strlen(verb) : 0;
    return matches;
}

/* Runs a script that playtest/rehearsal.c wrote, and follows the ball that it places. */
static Flight replay(OutlaneStudy *study, const char *script)
{
    Rehearsal rehearsal = {study};
    EventType event = EVENT_HIT;
    machine_init(&rehearsal.machine, study->table);
    machine_start(&rehearsal.machine, study->table, 1, &rehearsal.events);
    for (const char *at = script; (at = strchr(at, ';')) != NULL;) {
        at += strspn(at, "; ");
        if (read_verb(&at, "place")) {
            Vec2 start = read_pair(&at);
            Vec2 velocity = read_pair(&at);
            return follow(study, &rehearsal, start, velocity,
                          read_element(study->table, &at, &event));
        }
        if (read_verb(&at, "trip")) {
            for (int index; (index = read_element(study->table, &at, &event)) != NONE;) {
                game_trip(&rehearsal.machine.game, study->table, &rehearsal.machine.physics, index,
                          event, &rehearsal.events);
            }
        } else if (read_verb(&at, "press ")) {
            rehearsal_move(&rehearsal, (Move){MOVE_PRESS, 0, *at == 'L' ? SIDE_LEFT : SIDE_RIGHT});
        } else if (read_verb(&at, "skip")) {
            game_skip(&rehearsal.machine.game, study->table, &rehearsal.machine.physics,
                      (int)read_number(&at), &rehearsal.events);
        } else if (read_verb(&at, "wait")) {
            for (int frames = (int)read_number(&at); frames > 0; frames--) {
                rehearsal_step(&rehearsal);
            }
        }
    }
    return (Flight){.end = "stopped"};
}

/* Rolls a ball at the gap from the nearest place that a ball can reach. */
static Flight roll_at(OutlaneStudy *study, const Reach *reach, Vec2 gap)
{
    const Ball *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < reach->balls.count; i++) {
        float distance = vec_distance(reach->balls.items[i].at, gap);
        if (distance >= RUN_UP_RADII * physics_ball_radius(study->table) && distance < least) {
            nearest = &reach->balls.items[i];
            least = distance;
        }
    }
    return nearest ? analysis_throw(study, nearest->at,
                                    vec_scale(vec_sub(gap, nearest->at), 1 / RUN_UP_SECONDS),
                                    nearest->layer)
                   : analysis_throw(study, gap, vec(0, 0), NONE);
}

static void add_gaps(OutlaneStudy *study, const OutlaneDiagnostics *warnings, Hazards *hazards)
{
    Reach reach = warnings->count > 0 ? reach_find(study) : (Reach){0};
    for (int i = 0; i < warnings->count; i++) {
        const char *message = warnings->items[i].message;
        const char *at = message;
        if (read_verb(&at, GAP_MESSAGE)) {
            Vec2 middle = read_pair(&at);
            hazards->items[hazards->count++] =
                (Hazard){"gap", middle, message, roll_at(study, &reach, middle)};
        }
    }
}

Hazards analysis_hazards(OutlaneStudy *study, int drops)
{
    static const char *const meanings[] = {[OUTLANE_TRAP] = "a ball comes to rest",
                                           [OUTLANE_LOOP] = "a ball never comes down",
                                           [OUTLANE_LEAK] = "a ball leaves the table"};
    OutlaneDiagnostics *warnings = playtest_take(study, 1, sizeof *warnings);
    const OutlaneDropReport *report = outlane_study_drops(study, drops, 1);
    if (!warnings || !report || !outlane_study_gaps(study, warnings)) {
        return (Hazards){0};
    }
    Hazards hazards = {playtest_take(
        study, (size_t)report->incidents.count + (size_t)warnings->count + 1, sizeof(Hazard))};
    if (!hazards.items) {
        return hazards;
    }
    for (int i = 0; i < report->incidents.count; i++) {
        const OutlaneIncident *incident = &report->incidents.items[i];
        OutlaneMishap mishap = incident->mishap > OUTLANE_LEAK ? OUTLANE_TRAP : incident->mishap;
        char message[3 * LABEL_SIZE];
        text_format(message, sizeof message, "%s %s", meanings[mishap], incident->detail);
        hazards.items[hazards.count++] =
            (Hazard){outlane_mishap_name(mishap), vec_of(incident->at),
                     playtest_keep(study, message), replay(study, incident->script)};
    }
    add_gaps(study, warnings, &hazards);
    return hazards;
}
