/* Has an automatic player play whole games, and counts what happens in them. */
#include <string.h>

#include "playtest/autoplayer.h"
#include "playtest/career.h"
#include "playtest/control.h"
#include "playtest/drains.h"

#define LONGEST_GAME (30 * 60 * FRAMES_PER_SECOND)
/* Messages and the rules' values are looked at this often, and whenever a rule has fired. */
#define SAMPLE_FRAMES 20
#define HEAT_SQUARE_RADII 0.4f
#define MAX_HEAT_SIDE 1024
#define MAX_SEEN 256

/* Which entries of a tally have come up in this game. */
typedef struct Seen {
    bool entries[MAX_SEEN];
} Seen;

typedef struct Session {
    OutlaneStudy *study;
    const OutlaneGamesPlan *plan;
    OutlaneGamesReport *report;
    Samples ball_seconds, game_seconds, scores;
    int *switch_of; /* each element's index among the report's switches, or NONE */

    uint32_t seed;
    int frame, last_flip;
    Machine machine;
    OutlanePilot autoplayer;
    DrainWatch drains;
    CareerWatch career;
    ControlWatch *control; /* NULL unless ball control is being measured */
    Seen modes, reached, messages;
    bool multiball;
} Session;

static void count(OutlaneTallies *tallies, int index)
{
    if (index != NONE && index < tallies->count) {
        tallies->items[index].count++;
        tallies->total++;
    }
}

static void count_once(OutlaneTallies *tallies, Seen *seen, int index)
{
    if (index != NONE && index < MAX_SEEN && !seen->entries[index]) {
        seen->entries[index] = true;
        count(tallies, index);
    }
}

static void prepare_heat(OutlaneStudy *study)
{
    Heat *heat = &study->heat;
    Vec2 size = study->table->size;
    if (!heat->squares) {
        heat->side = maxf(HEAT_SQUARE_RADII * physics_ball_radius(study->table),
                          maxf(size.x, size.y) / MAX_HEAT_SIDE);
        heat->columns = ceili(size.x / heat->side) + 1;
        heat->rows = ceili(size.y / heat->side) + 1;
        heat->squares = playtest_take(study, (size_t)heat->columns * heat->rows, sizeof(float));
    }
}

static void note_heat(OutlaneStudy *study, const PhysicsState *physics)
{
    const Heat *heat = &study->heat;
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        const Ball *ball = &physics->balls[slot];
        if (ball->status == BALL_FREE && box_holds((Box){.max = study->table->size}, ball->at)) {
            int column = floori(ball->at.x / heat->side);
            heat->squares[floori(ball->at.y / heat->side) * heat->columns + column] += 1;
        }
    }
}

/* The event that the element's name alone means in a rule. */
static EventType closing_event(const Element *element)
{
    if (element->type == ELEMENT_RAMP) {
        return EVENT_MADE;
    }
    return element_events(element) & 1U << EVENT_ENTER ? EVENT_ENTER : EVENT_HIT;
}

/* Lists everything that could be reached, so that what never is shows as 0. */
static void prepare_tallies(Session *session)
{
    OutlaneStudy *study = session->study;
    OutlaneGamesReport *report = session->report;
    const Table *table = study->table;
    for (int i = 0; i < game_mode_count(table); i++) {
        tally_add(study, &report->modes, game_mode_name(table, i), 0);
    }
    for (int i = 0; i < game_shot_count(table); i++) {
        tally_add(study, &report->shots, game_shot(table, i).name, 0);
    }
    for (int i = 0; i < session->plan->reached_count; i++) {
        tally_add(study, &report->reached, session->plan->reached[i], 0);
    }
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        bool is_switch = element->name[0] &&
                         (element_events(element) >> closing_event(element) & 1) &&
                         element->type != ELEMENT_WALL && element->type != ELEMENT_POST;
        session->switch_of[i] =
            is_switch ? tally_add(study, &report->switches, element->name, 0) : NONE;
    }
}

static void note_incident(Session *session, OutlaneMishap mishap, Vec2 at, int layer,
                          const char *detail)
{
    char script[2 * LABEL_SIZE];
    text_format(script, sizeof script, "start %u; play %s %d", (unsigned)session->seed,
                session->plan->player, session->frame + 1);
    OutlaneIncident incident = {mishap, point_of(at), .detail = detail, .script = script};
    incident_add(session->study, &session->report->incidents, incident, layer);
}

static void note_fault(Session *session)
{
    Place place = {0};
    const char *fault = game_fault(&session->machine.game, &place);
    char detail[3 * LABEL_SIZE];
    text_format(detail, sizeof detail, "line %d: %s", place.line, fault ? fault : "");
    note_incident(session, OUTLANE_FAULT, vec(0, 0), NONE, detail);
}

/* A flipper that never stops can keep a ball bouncing beneath it, which is no fault of the table.
 */
static bool is_dribbled(const Session *session, const Ball *ball)
{
    const Bats *bats = &session->study->bats;
    bool near = false;
    for (const Bat *bat = bats->items; bat < bats->items + bats->count; bat++) {
        near |= bat_is_near(bat, ball->at, 1);
    }
    return near && !ball->resting && session->frame - session->last_flip < FRAMES_PER_SECOND / 2;
}

static void note_search(Session *session, const Event *event)
{
    const Ball *ball = &session->machine.physics.balls[event->ball];
    if (!is_dribbled(session, ball)) {
        note_incident(session, OUTLANE_SEARCH, event->at, ball->layer, NULL);
    }
}

static void note_event(Session *session, const Event *event)
{
    if (event->type <= EVENT_MADE) {
        if (event->type == closing_event(&session->study->table->elements.items[event->subject])) {
            count(&session->report->switches, session->switch_of[event->subject]);
        }
    } else if (event->type == EVENT_FLIP) {
        session->last_flip = session->frame;
    } else if (event->type == EVENT_LOST) {
        note_incident(session, OUTLANE_LEAK, event->at, NONE, NULL);
    } else if (event->type == EVENT_BALL_SEARCH) {
        note_search(session, event);
    } else if (event->type == EVENT_RULE_FAULT) {
        note_fault(session);
    }
}

/* Counts a message with each number replaced by #, so that all "JACKPOT 50,000"s count as one. */
static void note_message(Session *session, const char *headline)
{
    char plain[GAME_TEXT_SIZE];
    size_t length = 0;
    for (const char *c = headline; *c; c++) {
        bool after_digit = length > 0 && plain[length - 1] == '#';
        bool digit = *c >= '0' && *c <= '9';
        if (!after_digit || !(digit || *c == ',')) {
            plain[length++] = (char)(digit ? '#' : *c);
        }
    }
    plain[length] = '\0';
    OutlaneTallies *messages = &session->report->messages;
    if (length > 0 && messages->count < MAX_SEEN) {
        count_once(messages, &session->messages, tally_add(session->study, messages, plain, 0));
    }
}

static void note_rules(Session *session)
{
    const Table *table = session->study->table;
    const Machine *machine = &session->machine;
    OutlaneGamesReport *report = session->report;
    for (int mode = 0; mode < report->modes.count; mode++) {
        if (game_mode_running(&machine->game, table, mode)) {
            count_once(&report->modes, &session->modes, mode);
        }
    }
    for (int i = 0; i < report->reached.count; i++) {
        int64_t value = 0;
        machine_read(machine, table, report->reached.items[i].name, &value);
        if (value > 0) {
            count_once(&report->reached, &session->reached, i);
        }
    }
    DisplayText display_text;
    game_display_text(&machine->game, table, &display_text);
    note_message(session, display_text.headline);
}

static void note_frame(Session *session, const Events *events)
{
    const Machine *machine = &session->machine;
    for (int i = 0; i < events->count; i++) {
        note_event(session, &events->items[i]);
    }
    uint64_t made = game_shots_made(&machine->game);
    for (int shot = 0; made; shot++, made >>= 1) {
        if (made & 1) {
            count(&session->report->shots, shot);
        }
    }
    if (machine->game.traced_count > 0 || session->frame % SAMPLE_FRAMES == 0) {
        note_rules(session);
    }
    drains_watch(&session->drains, session->study, machine, events, session->report,
                 &session->ball_seconds);
    career_watch(&session->career, &session->drains, machine, events);
    session->multiball |= session->drains.on_table > 1;
    note_heat(session->study, &machine->physics);
    if (session->control) {
        control_after(session->control, session->study, machine, events, &session->report->control);
    }
}

static void play_game(Session *session)
{
    OutlaneStudy *study = session->study;
    Machine *machine = &session->machine;
    session->modes = session->reached = session->messages = (Seen){0};
    session->multiball = false;
    drains_reset(&session->drains);
    session->last_flip = 0;
    Events events = {0};
    Achieved achieved = game_achieved(&machine->game, study->table);
    machine_init(machine, study->table);
    if (session->plan->carries_progress) {
        machine->game.earnings.before = achieved;
    }
    machine_start(machine, study->table, session->seed, &events);
    session->frame = 0;
    for (int i = 0; i < events.count; i++) {
        note_event(session, &events.items[i]);
    }

    int held_frames = 0;
    for (session->frame = 0; session->frame < LONGEST_GAME; session->frame++) {
        if (machine->game.phase == GAME_MATCH || machine->game.phase == GAME_OVER) {
            break;
        }
        OutlanePad pad = player_step_practised(&session->autoplayer.player, study->table, machine,
                                               session->autoplayer.book);
        /* Nothing moves during a build-up, so it is no part of any measure. */
        bool held = moment_holds_play(&machine->game.moment);
        if (session->control && !held) {
            control_before(session->control, machine, pad);
        }
        events.count = 0;
        machine_step(machine, study->table, &study->options, pad, (OutlaneSensor){0}, MOTION_ALL,
                     &events);
        if (held) {
            held_frames++;
        } else {
            note_frame(session, &events);
        }
    }
    session->report->games++;
    session->report->unfinished += session->frame == LONGEST_GAME;
    session->report->multiballs += session->multiball;
    samples_add(study, &session->game_seconds,
                (double)(session->frame - held_frames) / FRAMES_PER_SECOND);
    samples_add(study, &session->scores, (double)machine->game.scores[0]);
    career_end_game(&session->career, study, &machine->game, &session->report->career);
}

bool outlane_study_has_name(const OutlaneStudy *study, const char *name)
{
    Machine machine;
    machine_init(&machine, study->table);
    int64_t value;
    return machine_read(&machine, study->table, name, &value);
}

static const OutlaneGamesReport *play_games(OutlaneStudy *study, const OutlaneGamesPlan *plan,
                                            ControlWatch *control)
{
    OutlaneGamesReport *report = playtest_take(study, 1, sizeof *report);
    Session *session = playtest_take(study, 1, sizeof *session);
    int *switch_of = playtest_take(study, (size_t)study->table->elements.count, sizeof *switch_of);
    prepare_heat(study);
    if (!report || !session || !switch_of || !study->heat.squares ||
        !career_begin(study, &report->career)) {
        return NULL;
    }
    *session = (Session){study, plan, report, .switch_of = switch_of, .control = control};
    report->player = playtest_keep(study, plan->player);
    prepare_tallies(session);

    char task[LABEL_SIZE];
    text_format(task, sizeof task, "playing as %s", plan->player);
    for (int game = 0; game < plan->games; game++) {
        session->seed = plan->seed + (uint32_t)game;
        if (!autoplayer_reset(&session->autoplayer, study, plan->player, session->seed)) {
            return NULL;
        }
        play_game(session);
        playtest_progress(study, task, game + 1, plan->games);
    }
    report->ball_seconds = samples_spread(session->ball_seconds);
    report->game_seconds = samples_spread(session->game_seconds);
    report->score = samples_spread(session->scores);
    career_finish(&session->career, session->scores, &report->career);
    tallies_sort(&report->routes);
    tallies_sort(&report->causes);
    tallies_sort(&report->messages);
    return study->out_of_memory ? NULL : report;
}

const OutlaneGamesReport *outlane_study_games(OutlaneStudy *study, const OutlaneGamesPlan *plan)
{
    return play_games(study, plan, NULL);
}

const OutlaneGamesReport *outlane_study_control(OutlaneStudy *study, const OutlaneGamesPlan *plan)
{
    ControlWatch *control = playtest_take(study, 1, sizeof *control);
    return control ? play_games(study, plan, control) : NULL;
}
