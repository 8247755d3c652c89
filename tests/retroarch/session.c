/* Starts RetroArch with its commands on a pipe. Nothing here sleeps: a reply is a frame. */
#define _GNU_SOURCE

#include "session.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "support/check.h"
#include "support/tables.h"

/* Only a failure waits this long, so it can be generous to a loaded machine. */
#define PATIENCE_SECONDS 90
#define MAX_ARGUMENTS 24
#define READ_STATUS "READ_CORE_MEMORY 0"

static const char base_settings[] = "audio_driver = \"null\"\n"
                                    "video_driver = \"gl\"\n"
                                    "input_driver = \"x\"\n"
                                    "input_joypad_driver = \"null\"\n"
                                    "menu_driver = \"rgui\"\n"
                                    "pause_nonactive = \"false\"\n"
                                    "ui_companion_enable = \"false\"\n"
                                    "video_fullscreen = \"false\"\n"
                                    "video_scale = \"1.0\"\n"
                                    "video_font_enable = \"false\"\n"
                                    "menu_enable_widgets = \"false\"\n"
                                    "suspend_screensaver_enable = \"false\"\n"
                                    "gamemode_enable = \"false\"\n"
                                    "vrr_runloop_enable = \"true\"\n"
                                    "stdin_cmd_enable = \"true\"\n"
                                    "quit_press_twice = \"false\"\n"
                                    "config_save_on_exit = \"false\"\n"
                                    "history_list_enable = \"false\"\n"
                                    "global_core_options = \"true\"\n"
                                    "core_info_cache_enable = \"false\"\n"
                                    "netplay_public_announce = \"false\"\n"
                                    "netplay_nat_traversal = \"false\"\n"
                                    "netplay_use_mitm_server = \"false\"\n"
                                    "core_options_path = \"~/options.cfg\"\n";

static const char path_settings[] = "libretro_directory = \".\"\n"
                                    "libretro_info_path = \".\"\n"
                                    "savefile_directory = \"~/\"\n"
                                    "savestate_directory = \"~/\"\n"
                                    "input_remapping_directory = \"~/\"\n";

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void session_options(const Session *session, const char *lines)
{
    char text[512];
    /* The smallest picture, because the GL is in software. */
    text_format(text, sizeof text, "%soutlane_resolution = \"320x240\"\n", lines);
    scratch_write(&session->home, "options.cfg", text, strlen(text));
}

void session_prepare(Session *session, const char *settings)
{
    char text[4096];
    *session = (Session){.home = scratch_create()};
    scratch_write(&session->home, "test.cfg", base_settings, strlen(base_settings));
    /* Of two lines with one key, RetroArch takes the first. */
    text_format(text, sizeof text, "%s%s%s", settings, base_settings, path_settings);
    scratch_write(&session->home, "retroarch.cfg", text, strlen(text));
    session_options(session, "");
}

static void become(const char *const *words)
{
    char *arguments[MAX_ARGUMENTS + 1] = {0};
    for (int i = 0; words[i]; i++) {
        arguments[i] = strdup(words[i]);
    }
    execvp(arguments[0], arguments);
    _exit(127);
}

static void enter_home(const Session *session)
{
    static const char *const foreign[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
                                          "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"};
    for (int i = 0; i < COUNT_OF(foreign); i++) {
        unsetenv(foreign[i]);
    }
    setenv("HOME", session->home.path, 1);
    /* Run-ahead copies the core there for its second instance. */
    setenv("TMPDIR", session->home.path, 1);
    setenv("LP_NUM_THREADS", "0", 1);
    int log = open(scratch_path(&session->home, "log").text, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(log, STDERR_FILENO);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static void spawn(Session *session, const char *const *program, const char *const *arguments)
{
    /* Without stdbuf the replies would come only at exit. */
    const char *words[MAX_ARGUMENTS + 1] = {"stdbuf", "-oL"};
    int count = 2;
    for (; *program; program++) {
        words[count++] = *program;
    }
    for (; *arguments; arguments++) {
        words[count++] = *arguments;
    }
    int in[2];
    int out[2];
    require(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0);
    (void)signal(SIGPIPE, SIG_IGN);
    session->pid = fork();
    require(session->pid >= 0);
    if (session->pid == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        enter_home(session);
        become(words);
    }
    close(in[0]);
    close(out[1]);
    session->commands = in[1];
    session->replies = out[0];
}

static void spawn_retroarch(Session *session, const char *const *arguments)
{
    ScratchPath config = scratch_path(&session->home, "retroarch.cfg");
    const char *program[] = {"retroarch", "-v", "-c", config.text, "-L", "./outlane_libretro.so",
                             NULL};
    spawn(session, program, arguments);
}

static void fail_with_log(const Session *session, const char *what)
{
    size_t size = 0;
    char *log = file_read(scratch_path(&session->home, "log").text, &size);
    (void)fprintf(stderr, "RetroArch's log ends:\n%s\n", log + (size > 3000 ? size - 3000 : 0));
    free(log);
    const Status *last = &session->status;
    check_fail("%s (phase %d, player %d, ball %d, score %llu)", what, last->phase, last->player,
               last->ball, (unsigned long long)last->score);
}

/* False once RetroArch has ended. */
static bool read_line(const Session *session, char *line, size_t size)
{
    struct pollfd replies = {session->replies, POLLIN, 0};
    for (size_t length = 0; length + 1 < size; length++) {
        if (poll(&replies, 1, PATIENCE_SECONDS * 1000) <= 0) {
            fail_with_log(session, "RetroArch does not answer");
        }
        if (read(session->replies, &line[length], 1) != 1) {
            return false;
        }
        line[length + 1] = '\0';
        if (line[length] == '\n') {
            break;
        }
    }
    return true;
}

void session_command(const Session *session, const char *command)
{
    if (dprintf(session->commands, "%s\n", command) < 0) {
        fail_with_log(session, "RetroArch has ended");
    }
}

Status session_poll(Session *session)
{
    char line[1024] = "";
    text_format(line, sizeof line, "%s %d", READ_STATUS, OUTLANE_STATUS_SIZE);
    session_command(session, line);
    do {
        if (!read_line(session, line, sizeof line)) {
            fail_with_log(session, "RetroArch has ended");
        }
    } while (strncmp(line, READ_STATUS, strlen(READ_STATUS)) != 0);
    char *at = line + strlen(READ_STATUS);
    for (int i = 0; i < OUTLANE_STATUS_SIZE; i++) {
        session->block[i] = (uint8_t)strtol(at, &at, 16);
    }
    session->status = status_decode(session->block);
    return session->status;
}

void session_begin_wait(Session *session)
{
    session->deadline = now() + PATIENCE_SECONDS;
    session_poll(session);
}

void session_keep_waiting(Session *session, const char *what)
{
    if (now() > session->deadline) {
        fail_with_log(session, what);
    }
    session_poll(session);
}

void session_start(Session *session, const char *const *arguments)
{
    spawn_retroarch(session, arguments);
    AWAIT(session, session->status.valid);
}

void session_start_play_script(Session *session, const char *const *arguments)
{
    ScratchPath config = scratch_path(&session->home, "test.cfg");
    const char *program[] = {"sh", "scripts/play.sh", "-v", "--appendconfig", config.text, NULL};
    spawn(session, program, arguments);
    AWAIT(session, session->status.valid);
}

static int reap(Session *session)
{
    int status = 0;
    waitpid(session->pid, &status, 0);
    close(session->commands);
    close(session->replies);
    session->pid = 0;
    return status;
}

static void await_end(Session *session)
{
    char line[1024];
    while (read_line(session, line, sizeof line)) {
    }
    if (reap(session) != 0) {
        fail_with_log(session, "RetroArch ended badly");
    }
}

void session_run_to_end(Session *session, const char *const *arguments)
{
    spawn_retroarch(session, arguments);
    await_end(session);
}

void session_quit(Session *session)
{
    /* Run-ahead polls more than once in a frame and can lose a command, so ask in every frame. */
    char line[1024];
    session->deadline = now() + PATIENCE_SECONDS;
    while (dprintf(session->commands, "QUIT\n%s 1\n", READ_STATUS) > 0 &&
           read_line(session, line, sizeof line)) {
        if (now() > session->deadline) {
            fail_with_log(session, "RetroArch does not quit");
        }
    }
    await_end(session);
}

void session_discard(Session *session)
{
    if (session->pid > 0) {
        kill(session->pid, SIGKILL);
        reap(session);
    }
    scratch_remove(&session->home);
}

void run_program(const char *const *words)
{
    pid_t pid = fork();
    require(pid >= 0);
    if (pid == 0) {
        become(words);
    }
    int status = 0;
    require(waitpid(pid, &status, 0) == pid && status == 0);
}

static void pass_frames(Session *session, int frames)
{
    for (int i = 0; i < frames; i++) {
        session_poll(session);
    }
}

void session_focus(Session *session)
{
    char pid[16];
    text_format(pid, sizeof pid, "%d", (int)session->pid);
    run_program((const char *[]){"xdotool", "search", "--sync", "--all", "--pid", pid, "--name",
                                 "RetroArch", "windowfocus", "--sync", NULL});
    pass_frames(session, 3);
}

void session_key(Session *session, const char *key, bool down)
{
    run_program((const char *[]){"xdotool", down ? "keydown" : "keyup", "--delay", "0", key, NULL});
    pass_frames(session, 4);
}

void session_tap(Session *session, const char *key)
{
    session_key(session, key, true);
    session_key(session, key, false);
}

void session_point(Session *session, int x, int y)
{
    char words[3][16];
    const int numbers[] = {(int)session->pid, x, y};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        text_format(words[i], sizeof words[i], "%d", numbers[i]);
    }
    run_program((const char *[]){"xdotool", "search", "--all", "--pid", words[0], "--name",
                                 "RetroArch", "mousemove", "--window", "%1", words[1], words[2],
                                 NULL});
    pass_frames(session, 4);
}

void session_press(Session *session, bool down)
{
    run_program((const char *[]){"xdotool", down ? "mousedown" : "mouseup", "1", NULL});
    pass_frames(session, 4);
}

bool session_logged(const Session *session, const char *text)
{
    size_t size = 0;
    char *log = file_read(scratch_path(&session->home, "log").text, &size);
    bool found = strstr(log, text);
    free(log);
    return found;
}
