/* Opening tables and running ticks. */
#include <string.h>

#include "engine/engine.h"

#include "base/memory.h"
#include "stage/effects/pace.h"

const Table *engine_table(const Outlane *outlane)
{
    return catalogue_loaded(&outlane->catalogue, outlane->current);
}

State *engine_state(Outlane *outlane) { return outlane->state; }
const Events *engine_events(const Outlane *outlane) { return &outlane->events; }

int outlane_player(const Outlane *outlane)
{
    const State *state = outlane->state;
    if (shell_phase(&state->shell) == PHASE_INITIALS) {
        return state->shell.signer;
    }
    return state->shell.in_game ? state->machine.game.player : 0;
}

const OutlaneDiagnostics *outlane_diagnostics(const Outlane *outlane)
{
    return &outlane->catalogue.diagnostics;
}

void engine_notice(Outlane *outlane, const char *format, ...)
{
    if (outlane->notices_added - outlane->notices_taken < MAX_NOTICES) {
        va_list arguments;
        va_start(arguments, format);
        text_format_list(outlane->notices[outlane->notices_added++ % MAX_NOTICES], NOTICE_SIZE,
                         format, arguments);
        va_end(arguments);
    }
}

const char *outlane_next_notice(Outlane *outlane)
{
    bool any = outlane->notices_taken != outlane->notices_added;
    return any ? outlane->notices[outlane->notices_taken++ % MAX_NOTICES] : NULL;
}

/* Opens a table of the catalogue in attract mode. For NONE, opens the list or the error screen. */
static void show(Outlane *outlane, int index, ShellPhase without_table)
{
    outlane_settle_scores(outlane);
    Opening opening = engine_choose_table(outlane, index, without_table);
    outlane->reported = (Reported){0};
    state_reset(outlane->state, engine_table(outlane), opening.phase, opening.chosen);
    score_commit_merge_stored(outlane);
}

Outlane *outlane_create(const OutlaneFile *built_in, int count, const OutlaneOptions *options)
{
    Outlane *outlane = memory_zeroed(1, sizeof *outlane);
    State *states = memory_zeroed(3, sizeof *states);
    if (!outlane || !states || !progress_store_reserve(&outlane->progress.store)) {
        memory_free(outlane);
        memory_free(states);
        return NULL;
    }
    outlane->state = &states[0];
    outlane->spare = &states[1];
    outlane->preview = &states[2];
    outlane->sound.end = PHASES_PER_TICK;
    outlane->current = NONE;
    catalogue_init(&outlane->catalogue, built_in, count);
    outlane_set_options(outlane, options);
    input_reset(&outlane->state->machine.input);
    show(outlane, NONE, PHASE_LIST);
    return outlane;
}

void outlane_destroy(Outlane *outlane)
{
    if (outlane) {
        caches_free(&outlane->caches);
        catalogue_free(&outlane->catalogue);
        progress_store_free(&outlane->progress.store);
        memory_free(outlane->state);
        memory_free(outlane);
    }
}

bool outlane_open(Outlane *outlane, OutlaneFile file)
{
    Catalogue *catalogue = &outlane->catalogue;
    outlane_settle_scores(outlane);
    outlane->current = NONE;
    outlane->stepped = false;
    outlane->events.count = 0;
    caches_free(&outlane->caches);
    shortage_forget(outlane);
    bool opened = catalogue_open(catalogue, file);
    if (!opened) {
        const OutlaneDiagnostic *first = &catalogue->diagnostics.items[0];
        engine_notice(outlane, "%s:%d:%d: %s", catalogue->content_name, first->line, first->column,
                      first->message);
    }
    show(outlane, catalogue->content, PHASE_ERROR);
    shell_expect_start(&outlane->state->shell);
    sound_forget(outlane);
    return opened;
}

void outlane_reset(Outlane *outlane)
{
    shortage_forget(outlane);
    show(outlane, outlane->current, shell_phase(&outlane->state->shell));
    shell_expect_start(&outlane->state->shell);
    sound_forget(outlane);
}

void engine_apply_options(Outlane *outlane)
{
    if (!outlane->netplay) {
        int rate = outlane->options.view.frame_rate;
        outlane->state->options = outlane->options.play;
        outlane->frame_rate = frame_rate_is_valid(rate) ? rate : OUTLANE_FRAME_RATE;
    }
}

void outlane_set_options(Outlane *outlane, const OutlaneOptions *options)
{
    if (!same_pictures(outlane->options.view, options->view)) {
        caches_drop_screen(&outlane->caches);
        shortage_forget(outlane);
    }
    outlane->options = *options;
    engine_apply_options(outlane);
    preview_update(outlane);
    sound_forget(outlane);
}

void outlane_set_netplay(Outlane *outlane, bool netplay)
{
    bool ended = outlane->netplay && !netplay;
    outlane->netplay = netplay;
    engine_fit_list(outlane);
    if (ended) {
        outlane_set_options(outlane, &outlane->options);
    }
}

static void start_game(Outlane *outlane, const Table *table, const ShellRequest *request)
{
    State *state = outlane->state;
    GameOwner owner = request->start_game ? OWNER_PEOPLE : OWNER_DEMO;
    GameKind kind = request->kind;
    outlane_settle_scores(outlane);
    state->owner = (uint8_t)owner;
    if (owner == OWNER_PEOPLE) {
        score_commit_begin_game(outlane, kind);
    }
    player_reset(&state->demo, PLAYER_DEMO, state->frame);
    input_change_hands(&state->machine.input);
    GameSetup setup = {kind, owner == OWNER_DEMO, state->frame};
    machine_start_game(&state->machine, table, setup, &outlane->events);
    practice_begin(&state->practice, kind == KIND_PRACTICE ? &request->practice : NULL, table,
                   &state->machine);
}

static void carry_out_request(Outlane *outlane, const ShellRequest *request)
{
    const Table *table = engine_table(outlane);
    if (request->open_list || request->open_table != NONE) {
        show(outlane, request->open_list ? NONE : request->open_table, PHASE_LIST);
    } else if (table && (request->start_game || request->start_demo)) {
        start_game(outlane, table, request);
    } else if (request->skip_step) {
        lesson_skip(&outlane->state->practice.lesson);
    } else if (table && request->stop_game) {
        outlane->state->owner = OWNER_NOBODY;
        input_change_hands(&outlane->state->machine.input);
        machine_reset(&outlane->state->machine, table);
    }
}

OutlanePlayOptions engine_machine_input(State *state, const Table *table, Motion motion,
                                        uint16_t swallowed, Readings *readings)
{
    const Machine *machine = &state->machine;
    if (state->owner == OWNER_DEMO && machine->game.phase != GAME_OVER && motion == MOTION_ALL) {
        readings_hold(readings, player_step(&state->demo, table, machine), (OutlaneSensor){0});
        return outlane_default_options().play;
    }
    for (int i = 0; i < readings->count; i++) {
        readings->items[i].pad.buttons &= (uint16_t)~swallowed;
    }
    return practice_options(&state->practice, table, machine, state->options);
}

static void run_machine(Outlane *outlane, const Table *table, Readings *readings,
                        const ShellRequest *request)
{
    State *state = outlane->state;
    Machine *machine = &state->machine;
    Motion motion = request->motion;
    OutlanePlayOptions options =
        engine_machine_input(state, table, motion, request->swallowed, readings);
    practice_run(&state->practice, machine, table, &options, readings, motion, &outlane->events);
    if (motion == MOTION_ALL) {
        camera_step(&state->camera, table, machine);
        scene_step(&state->scene, table, machine, &outlane->events);
        effects_step(&state->effects, table, machine, &outlane->events);
        if (table->display->style == DISPLAY_REELS) {
            reels_step(&state->reels, &table->display->reels, &machine->game, &outlane->events);
        }
        if (state->effects.clock % CALM_FRAMES == 0) {
            scene_show_calm_scenery(&state->scene, table);
        }
    }
}

/* Each mistake is reported once, however often its rule fires. */
static bool is_new_fault(Reported *reported, Place place)
{
    for (int i = 0; i < reported->fault_count; i++) {
        if (reported->faults[i].line == place.line && reported->faults[i].column == place.column) {
            return false;
        }
    }
    if (reported->fault_count == COUNT_OF(reported->faults)) {
        return false;
    }
    reported->faults[reported->fault_count++] = place;
    return true;
}

static void report_rule_fault(Outlane *outlane)
{
    Place place = {0, 0};
    const char *fault = game_fault(&outlane->state->machine.game, &place);
    if (fault && is_new_fault(&outlane->reported, place)) {
        const char *file = catalogue_file_name(&outlane->catalogue, outlane->current);
        engine_notice(outlane, "%s:%d:%d: %s", file, place.line, place.column, fault);
    }
}

static AudioMode audio_mode_of(const State *state, Motion motion)
{
    if (state->owner == OWNER_DEMO && state->machine.game.phase != GAME_OVER) {
        return AUDIO_DEMO;
    }
    return motion == MOTION_ALL ? AUDIO_PLAYING : AUDIO_PAUSED;
}

/* The shell takes one pad a tick. A button counts as down if it was at any time, and as a new press
   if it went down at any time, so that no tap is too short. */
static ShellRequest run_shell(Outlane *outlane, const Readings *readings)
{
    State *state = outlane->state;
    const InputReading *last = &readings->items[readings->count - 1];
    OutlanePad pad = last->pad;
    for (const InputReading *reading = readings->items; reading < last; reading++) {
        pad.buttons |= reading->pad.buttons;
        shell_release(&state->shell, reading[1].pad.buttons & (uint16_t)~reading->pad.buttons);
    }
    ShellContext context = {engine_table(outlane),
                            engine_list_count(outlane),
                            &state->options,
                            &state->machine,
                            state_scores(state),
                            state->game_id,
                            state->tap};
    state->tap = (MenuTap){0};
    ShellRequest request = shell_step(&state->shell, context, pad, last->sensor, &outlane->events);
    if (pad.buttons != last->pad.buttons) {
        shell_release(&state->shell, pad.buttons & (uint16_t)~last->pad.buttons);
    }
    return request;
}

void engine_run_tick(Outlane *outlane, Readings *readings)
{
    static const Events no_events;
    State *state = outlane->state;
    Events *events = &outlane->events;
    int table_before = outlane->current;
    ScoreList scores_before = *state_scores(state);
    GamePhase phase_before = state->machine.game.phase;
    ShellRequest request = run_shell(outlane, readings);
    carry_out_request(outlane, &request);

    const Table *table = engine_table(outlane);
    if (table && outlane->current == table_before) {
        run_machine(outlane, table, readings, &request);
        score_commit_step(outlane, &scores_before, phase_before);
        report_rule_fault(outlane);
    }
    AudioMode mode = audio_mode_of(state, request.motion);
    audio_step(&state->audio, table, &state->machine, events, mode);
    rumble_step(&state->rumble, table, mode == AUDIO_DEMO ? &no_events : events,
                mode == AUDIO_PLAYING ? &state->machine.game.moment : NULL);
    state->frame++;
    outlane->sound.tick++;
}
