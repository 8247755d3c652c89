/* Every core option's key, values, label and help. Released keys and values never change. */
#include "api/options.h"

#define PLAY(member) offsetof(OutlaneOptions, play.member)
#define VIEW(member) offsetof(OutlaneOptions, view.member)
#define HOST(member) offsetof(OutlaneOptions, host.member)
// clang-format off
#define PERCENT(number) {#number, #number "%", number}
#define DEGREES(number) {#number, #number " degrees", number}
#define SIZE(width, height) {#width "x" #height, NULL, OUTLANE_PACKED_SIZE(width, height)}
// clang-format on

enum { PICTURE, SOUND, CONTROLS, NUDGE, PLUNGER, ACCESS };

const OutlaneCategory outlane_categories[] = {
    [PICTURE] = {"picture", "Picture", "Size, rotation, camera and frame rate."},
    [SOUND] = {"sound", "Sound and Rumble", "Volumes and the strength of rumble."},
    [CONTROLS] = {"controls", "Controls", "Button layout, flippers and pads."},
    [NUDGE] = {"nudge", "Nudge and Tilt", "Sticks, motion sensors and cabinet controllers."},
    [PLUNGER] = {"plunger", "Plunger", "Sticks and real rods."},
    [ACCESS] = {"access", "Accessibility", "Game speed, contrast, flashing and shake."},
};

static const OutlaneChoice switches[] = {{"disabled", NULL, 0}, {"enabled", NULL, 1}, {0}};
static const OutlaneChoice sizes[] = {
    SIZE(640, 480),  SIZE(320, 240),   SIZE(480, 272),   SIZE(480, 320),
    SIZE(720, 480),  SIZE(720, 720),   SIZE(752, 560),   SIZE(854, 480),
    SIZE(960, 544),  SIZE(1024, 768),  SIZE(1280, 720),  SIZE(1280, 800),
    SIZE(1280, 960), SIZE(1920, 1080), SIZE(1080, 1920), {0}};
static const OutlaneChoice cameras[] = {{"player", "Player's view", OUTLANE_CAMERA_PLAYER},
                                        {"follow", "Follow the ball", OUTLANE_CAMERA_FOLLOW},
                                        {"whole", "Whole table", OUTLANE_CAMERA_WHOLE},
                                        {0}};
static const OutlaneChoice frame_rates[] = {{"60", NULL, 60},
                                            {"90", NULL, 90},
                                            {"120", NULL, 120},
                                            {"144", NULL, 144},
                                            {"240", NULL, 240},
                                            {"auto", "Follow the display", OUTLANE_FRAME_RATE_AUTO},
                                            {0}};
static const OutlaneChoice scrolling[] = {
    {"scroll", "Scroll", 0}, {"flip", "Flip screens", 1}, {0}};
static const OutlaneChoice sideways[] = {DEGREES(0), DEGREES(90), DEGREES(270), {0}};
static const OutlaneChoice quarter_turns[] = {
    DEGREES(0), DEGREES(90), DEGREES(180), DEGREES(270), {0}};
static const OutlaneChoice layouts[] = {
    {"shoulders", "Flippers on the shoulders", OUTLANE_LAYOUT_SHOULDERS},
    {"thumbs", "Flippers on D-pad left and A", OUTLANE_LAYOUT_THUMBS},
    {0}};
static const OutlaneChoice pads[] = {
    {"shared", "Everyone on pad 1", 0}, {"own", "A pad each", 1}, {0}};
static const OutlaneChoice prompts[] = {
    {"pad", "Pad buttons", 0}, {"keys", "Pinball keys", 1}, {0}};
static const OutlaneChoice motors[] = {{"auto", "Automatic", OUTLANE_MOTORS_AUTO},
                                       {"variable", "Variable", OUTLANE_MOTORS_VARIABLE},
                                       {"on_off", "On or off", OUTLANE_MOTORS_ON_OFF},
                                       {0}};
static const OutlaneChoice nudge_inputs[] = {
    {"stick", "Gamepad stick", OUTLANE_NUDGE_STICK},
    {"velocity", "Cabinet velocity", OUTLANE_NUDGE_VELOCITY},
    {"acceleration", "Cabinet acceleration", OUTLANE_NUDGE_ACCELERATION},
    {"off", "Off", OUTLANE_NUDGE_OFF},
    {0}};
static const OutlaneChoice plunger_inputs[] = {
    {"stick", "Gamepad stick", OUTLANE_PLUNGER_STICK},
    {"position", "Rod position", OUTLANE_PLUNGER_POSITION},
    {"position_speed", "Rod position and speed", OUTLANE_PLUNGER_POSITION_SPEED},
    {0}};
static const OutlaneChoice tilts[] = {{"normal", "Normal", OUTLANE_TILT_NORMAL},
                                      {"lenient", "Lenient", OUTLANE_TILT_LENIENT},
                                      {"strict", "Strict", OUTLANE_TILT_STRICT},
                                      {"off", "Off", OUTLANE_TILT_OFF},
                                      {0}};
static const OutlaneChoice bobs[] = {{"simulated", "Simulated", OUTLANE_BOB_SIMULATED},
                                     {"l3", "Switch on L3", OUTLANE_BOB_L3},
                                     {"r3", "Switch on R3", OUTLANE_BOB_R3},
                                     {0}};

static const OutlaneChoice volumes[] = {PERCENT(0),  PERCENT(10), PERCENT(20),  PERCENT(30),
                                        PERCENT(40), PERCENT(50), PERCENT(60),  PERCENT(70),
                                        PERCENT(80), PERCENT(90), PERCENT(100), {0}};
static const OutlaneChoice speeds[] = {PERCENT(50), PERCENT(55), PERCENT(60),  PERCENT(65),
                                       PERCENT(70), PERCENT(75), PERCENT(80),  PERCENT(85),
                                       PERCENT(90), PERCENT(95), PERCENT(100), {0}};
static const OutlaneChoice pushes[] = {PERCENT(50),  PERCENT(75),  PERCENT(100),
                                       PERCENT(125), PERCENT(150), PERCENT(200),
                                       PERCENT(250), PERCENT(300), {0}};
static const OutlaneChoice gains[] = {
    PERCENT(10),  PERCENT(15),  PERCENT(20),  PERCENT(25),  PERCENT(30),   PERCENT(40),
    PERCENT(50),  PERCENT(60),  PERCENT(70),  PERCENT(75),  PERCENT(80),   PERCENT(85),
    PERCENT(90),  PERCENT(95),  PERCENT(100), PERCENT(105), PERCENT(110),  PERCENT(115),
    PERCENT(120), PERCENT(125), PERCENT(130), PERCENT(140), PERCENT(150),  PERCENT(175),
    PERCENT(200), PERCENT(250), PERCENT(300), PERCENT(350), PERCENT(400),  PERCENT(500),
    PERCENT(600), PERCENT(700), PERCENT(800), PERCENT(900), PERCENT(1000), {0}};
static const OutlaneChoice rests[] = {
    PERCENT(-100), PERCENT(-95), PERCENT(-90), PERCENT(-85), PERCENT(-80), PERCENT(-75),
    PERCENT(-70),  PERCENT(-65), PERCENT(-60), PERCENT(-55), PERCENT(-50), PERCENT(-45),
    PERCENT(-40),  PERCENT(-35), PERCENT(-30), PERCENT(-25), PERCENT(-20), PERCENT(-15),
    PERCENT(-10),  PERCENT(-5),  PERCENT(0),   PERCENT(5),   PERCENT(10),  PERCENT(15),
    PERCENT(20),   PERCENT(25),  PERCENT(30),  PERCENT(35),  PERCENT(40),  PERCENT(45),
    PERCENT(50),   {0}};
static const OutlaneChoice travels[] = {
    PERCENT(20),  PERCENT(30),  PERCENT(40),  PERCENT(50),  PERCENT(60),  PERCENT(70),
    PERCENT(75),  PERCENT(80),  PERCENT(85),  PERCENT(90),  PERCENT(95),  PERCENT(100),
    PERCENT(110), PERCENT(120), PERCENT(130), PERCENT(140), PERCENT(150), PERCENT(160),
    PERCENT(170), PERCENT(180), PERCENT(190), PERCENT(200), {0}};

const OutlaneOption outlane_option_list[] = {
    {"outlane_resolution", PICTURE, "Resolution", VIEW(width), OUTLANE_OPTION_SIZE, sizes,
     "The picture's size. Each is drawn natively, so choose your screen's own."},
    {"outlane_camera", PICTURE, "Camera", VIEW(camera), OUTLANE_OPTION_KEYWORD, cameras,
     "The table in perspective, or from above: close to the ball, or whole. X goes round them "
     "during play."},
    {"outlane_rotation", PICTURE, "Picture Rotation", VIEW(rotation), OUTLANE_OPTION_KEYWORD,
     sideways, "Turns the picture clockwise, for a screen on its side."},
    {"outlane_frame_rate", PICTURE, "Frame Rate", VIEW(frame_rate), OUTLANE_OPTION_KEYWORD,
     frame_rates,
     "Frames a second. Faster is smoother and reads the controls more often; the game is the same. "
     "Do not exceed the display's rate."},
    {"outlane_pixel_scrolling", PICTURE, "Pixel-Art Tables", VIEW(flip_screens),
     OUTLANE_OPTION_KEYWORD, scrolling,
     "Whether a pixel-art table scrolls, or flips from screen to screen."},
    {"outlane_show_shapes", PICTURE, "Show Collision Shapes", VIEW(show_shapes),
     OUTLANE_OPTION_KEYWORD, switches,
     "Draws what the ball hits over the table, for table authors."},
    {"outlane_reload", PICTURE, "Reload Edited Table", HOST(reload), OUTLANE_OPTION_KEYWORD,
     switches,
     "Takes up each saved change to the table's file and goes on with the game, for table "
     "authors."},

    {"outlane_music_volume", SOUND, "Music Volume", VIEW(music_volume), OUTLANE_OPTION_PERCENT,
     volumes, "The volume of the table's music."},
    {"outlane_effects_volume", SOUND, "Effects Volume", VIEW(effects_volume),
     OUTLANE_OPTION_PERCENT, volumes, "The volume of the ball, the mechanisms and the awards."},
    {"outlane_rumble", SOUND, "Rumble Strength", VIEW(rumble_strength), OUTLANE_OPTION_PERCENT,
     volumes, "Rumble from flippers, bumpers, hard hits and nudges."},
    {"outlane_motors", SOUND, "Rumble Motors", HOST(motors), OUTLANE_OPTION_KEYWORD, motors,
     "A motor that is only on or off runs for strong pulses alone, and for fewer as Rumble "
     "Strength falls. Automatic chooses that under MinUI."},

    {"outlane_layout", CONTROLS, "Button Layout", PLAY(layout), OUTLANE_OPTION_KEYWORD, layouts,
     "For poor shoulder buttons, moves the flippers to D-pad left and A, and the nudges to the "
     "shoulders."},
    {"outlane_control_rotation", CONTROLS, "Control Rotation", PLAY(control_rotation),
     OUTLANE_OPTION_KEYWORD, sideways,
     "Match the picture's rotation when the D-pad and sticks turn with the screen, as on a "
     "handheld."},
    {"outlane_soft_flips", CONTROLS, "Soft Flips", PLAY(soft_flips), OUTLANE_OPTION_KEYWORD,
     switches,
     "Part travel of an analog trigger flips softly. Otherwise a small pull flips fully."},
    {"outlane_pads", CONTROLS, "Players' Pads", PLAY(own_ports), OUTLANE_OPTION_KEYWORD, pads,
     "Whether players pass one pad round, or each takes their turn from their own port."},
    {"outlane_prompts", CONTROLS, "Prompts", VIEW(key_prompts), OUTLANE_OPTION_KEYWORD, prompts,
     "Prompts show a pad's buttons, or the usual pinball keys: 1, Enter and the Shifts. It binds "
     "no keys."},
    {"outlane_keyboard", CONTROLS, "Pinball Keys", HOST(keyboard), OUTLANE_OPTION_KEYWORD, switches,
     "Reads the usual pinball keys directly, and names them in prompts. In RetroArch, turn on Game "
     "Focus so that they are not hotkeys too."},
    {"outlane_touch", CONTROLS, "Touch", HOST(touch), OUTLANE_OPTION_KEYWORD, switches,
     "The picture's halves flip, a drag plunges, a swipe nudges, and menus take taps. Disable it "
     "to play with the frontend's on-screen pad."},

    {"outlane_nudge_input", NUDGE, "Nudge Input", PLAY(nudge_input), OUTLANE_OPTION_KEYWORD,
     nudge_inputs, "What the left stick's axes report. The nudge buttons always work."},
    {"outlane_nudge_gain_x", NUDGE, "Nudge Gain, Sideways", PLAY(nudge_gain_x),
     OUTLANE_OPTION_PERCENT, gains,
     "Scales the stick, cabinet or sensor. At 100%, a velocity count is 0.01 mm/s and 16384 "
     "acceleration counts are 1 g."},
    {"outlane_nudge_gain_y", NUDGE, "Nudge Gain, Forward", PLAY(nudge_gain_y),
     OUTLANE_OPTION_PERCENT, gains, "The same, along the table."},
    {"outlane_nudge_invert_x", NUDGE, "Invert Nudge X", PLAY(nudge_invert_x),
     OUTLANE_OPTION_KEYWORD, switches, "For a device whose X axis grows to the left.",
     OUTLANE_USE_MOTION},
    {"outlane_nudge_invert_y", NUDGE, "Invert Nudge Y", PLAY(nudge_invert_y),
     OUTLANE_OPTION_KEYWORD, switches,
     "For a device whose Y axis grows away from the player, as a Pinscape's does.",
     OUTLANE_USE_MOTION},
    {"outlane_nudge_rotation", NUDGE, "Rotate Nudge", PLAY(nudge_rotation), OUTLANE_OPTION_KEYWORD,
     quarter_turns, "How far clockwise, seen from above, the device is mounted.",
     OUTLANE_USE_MOTION},
    {"outlane_button_nudge", NUDGE, "Button Nudge Strength", PLAY(button_nudge),
     OUTLANE_OPTION_PERCENT, pushes,
     "How hard a nudge button shoves. A harder shove tilts sooner."},
    {"outlane_sensor", NUDGE, "Motion Sensor", PLAY(sensor), OUTLANE_OPTION_KEYWORD, switches,
     "Nudge by knocking the device itself, where the frontend offers an accelerometer."},
    {"outlane_tilt", NUDGE, "Tilt", PLAY(tilt), OUTLANE_OPTION_KEYWORD, tilts,
     "How much nudging the table allows. Scores made with tilt off are marked."},
    {"outlane_tilt_bob", NUDGE, "Tilt Bob", PLAY(tilt_bob), OUTLANE_OPTION_KEYWORD, bobs,
     "A cabinet's real tilt bob, wired as a button, can replace the simulated one. Scores made "
     "with it and a cabinet, a sensor or a gain over 100% are marked.",
     OUTLANE_USE_CABINET},

    {"outlane_plunger_input", PLUNGER, "Plunger Input", PLAY(plunger_input), OUTLANE_OPTION_KEYWORD,
     plunger_inputs,
     "What the right stick's axes report: Y is position and X is speed. The plunger buttons always "
     "work."},
    {"outlane_plunger_strength", PLUNGER, "Plunger Strength", PLAY(plunger_strength),
     OUTLANE_OPTION_PERCENT, gains,
     "Scales every launch. With a speed axis it converts that axis's units instead."},
    {"outlane_plunger_rest", PLUNGER, "Rod Rest Point", PLAY(plunger_rest), OUTLANE_OPTION_PERCENT,
     rests, "Where a real rod's axis stands at rest.", OUTLANE_USE_ROD},
    {"outlane_plunger_travel", PLUNGER, "Rod Travel", PLAY(plunger_travel), OUTLANE_OPTION_PERCENT,
     travels, "How far that axis moves from rest to a full pull. Its whole range is 200%.",
     OUTLANE_USE_ROD},
    {"outlane_plunger_invert", PLUNGER, "Invert Plunger", PLAY(plunger_invert),
     OUTLANE_OPTION_KEYWORD, switches, "For axes that fall as the rod is pulled.", OUTLANE_USE_ROD},

    {"outlane_speed", ACCESS, "Game Speed", PLAY(speed), OUTLANE_OPTION_PERCENT, speeds,
     "Slows the whole game. Scores made below 100% are marked."},
    {"outlane_contrast_ball", ACCESS, "High-Contrast Ball", VIEW(contrast_ball),
     OUTLANE_OPTION_KEYWORD, switches, "A plain, outlined ball that is easier to follow."},
    {"outlane_reduce_flashing", ACCESS, "Reduce Flashing", VIEW(reduce_flashing),
     OUTLANE_OPTION_KEYWORD, switches, "Slows blinking lamps and light shows."},
    {"outlane_reduce_shake", ACCESS, "Reduce Shake", VIEW(reduce_shake), OUTLANE_OPTION_KEYWORD,
     switches, "Steadies the picture when the table is nudged."},
};
