/* The built-in sounds, which are in C major, and the built-in tune. */
#include "load/sound/builtin.h"

/* clang-format off */
const char builtin_sounds[] = JSON_TEXT({
    "flipper": {"notes": "coil", "level": 3, "vary": 40},
    "flipper_down": {"notes": "wood+click?", "level": -5, "vary": 60},
    "sling": {"instrument": "coil", "notes": "F5+rubber", "vary": 80},
    "bumper": {"notes": "pop", "level": 3, "vary": 120},
    "target": {"notes": "plastic+metal?", "level": 5, "vary": 80},
    "target_drop": {"instrument": "plastic", "notes": "C5:0.4 G4+wood", "level": 2, "vary": 60},
    "target_reset": {"instrument": "coil", "notes": "G4:0.25 plastic", "level": -1, "vary": 40},
    "rollover": {"notes": "click:0.4 click?", "level": 2, "vary": 150},
    "spinner": {"notes": "click+metal?", "vary": 60},
    "gate": {"notes": "metal:0.7 metal?", "level": -2, "vary": 150},
    "hole": {"notes": "wood+metal?:0.8 metal?:0.5 wood?", "level": 3, "vary": 80},
    "eject": {"instrument": "coil", "notes": "A4+steel?", "vary": 40},
    "diverter": {"instrument": "coil", "notes": "A5+metal?", "level": -6, "vary": 40},
    "magnet": {"instrument": "buzzer", "notes": "B2:4", "level": -10},
    "ramp_enter": {"notes": "metal?+plastic", "vary": 100},
    "land": {"notes": "wood:0.9 wood?", "level": 4, "vary": 100},
    "serve": {"instrument": "coil", "notes": "F4:2.5 metal? wood?", "level": -2},
    "plunger": {"notes": "spring", "level": 3, "vary": 50},
    "launch": {"instrument": "hiss", "notes": "steel+wood+C4>C5?:2", "level": -1},
    "drain": {"notes": "wood+metal?:1.4 wood?:1 wood?:0.7 steel?", "level": 3, "vary": 60},
    "hit_rubber": {"notes": "rubber", "level": 3, "vary": 120},
    "hit_metal": {"notes": "metal", "level": 4, "vary": 250},
    "hit_wood": {"notes": "wood", "level": 4, "vary": 150},
    "hit_plastic": {"notes": "plastic", "level": 4, "vary": 200},
    "hit_ball": {"notes": "steel", "level": 4, "vary": 60},
    "nudge": {"instrument": "wood", "notes": "F4+kick?:0.4 click?:0.5 click?", "level": 2, "vary": 80},
    "knocker": {"instrument": "wood", "notes": "A4+pop+block", "level": 4},

    "tilt_warning": {"instrument": "buzzer", "notes": "A3:1.5 .:0.5 A3:1.5", "level": 2},
    "tilt": {"parts": [{"instrument": "buzzer", "notes": "E3:12"},
                       {"instrument": "sweep", "notes": "A5>A2:12", "level": -5}]},
    "score_small": {"instrument": "chime", "notes": "G6", "level": -13},
    "score_medium": {"instrument": "chime", "notes": "E6", "level": -10},
    "score_large": {"instrument": "chime", "notes": "C6", "level": -7},
    "game_start": {"instrument": "chime", "notes": "C6 C6 E6 G6:2 E6 G6:3", "level": -3,
                   "tempo": 240},
    "player_added": {"instrument": "chime", "notes": "G5 C6", "level": -2},
    "ball_saved": {"instrument": "synth", "notes": "G5 E5 G5 C6:3"},
    "ball_over": {"instrument": "marimba", "notes": "G5 E5 D5 A4:2", "tempo": 220},
    "extra_ball": {"parts": [{"instrument": "brass", "notes": ".:2 G5 G5 G5 C6:2 G5 E6:5"},
                             {"instrument": "wood", "notes": "A4+pop+block"}]},
    "bonus_count": {"instrument": "marimba", "notes": "C6", "level": -3, "shifts": [0, 4, 7]},
    "match": {"instrument": "marimba", "notes": "E5 C5:2", "level": -2},
    "game_over": {"tempo": 170, "parts": [
        {"instrument": "chime", "notes": "G6 E6 C6 A5 B5 D6 C6:4", "level": -4},
        {"instrument": "keys", "notes": "E5:3 F5:3 E5+G4:5", "level": -8}]},
    "high_score": {"tempo": 260, "parts": [
        {"instrument": "brass", "notes": "C5 E5 G5 C6:2 G5 A5:2 C6 B5:2 D6 E6:6", "level": -1},
        {"instrument": "brass", "notes": ".:3 E5:3 F5:3 G5:3 G5+C5:6", "level": -7}]},
    "menu_move": {"instrument": "marimba", "notes": "A5", "level": -6, "duck": false},
    "menu_confirm": {"instrument": "marimba", "notes": "A5:0.6 E6", "level": -6, "duck": false},
    "menu_back": {"instrument": "marimba", "notes": "A5:0.6 D5", "level": -6, "duck": false},
    "countdown": {"instrument": "square", "notes": "A5", "level": -7, "duck": false},

    "chime_low": {"instrument": "chime", "notes": "C6", "level": -3, "duck": false},
    "chime_middle": {"instrument": "chime", "notes": "E6", "level": -3, "duck": false},
    "chime_high": {"instrument": "chime", "notes": "G6", "level": -3, "duck": false},
    "bell": {"instrument": "bell", "notes": "C6:3"},
    "tick": {"notes": "block", "duck": false},
    "lane": {"instrument": "marimba", "notes": "G5:0.6 D6", "level": -2, "duck": false},
    "lit": {"instrument": "keys", "notes": "E6:0.7 G6:2"},
    "award": {"instrument": "chime", "notes": "C6:0.8 E6:0.8 G6:2", "level": -2},
    "complete": {"instrument": "chime", "notes": "G5 C6 E6 G6 E6 G6 C7:3", "tempo": 380,
                 "level": -3},
    "combo": {"instrument": "synth", "notes": "C5>G5 G5>D6 D6>G6:2", "echo": 0.3},
    "skill_shot": {"instrument": "synth", "notes": "G5 C6 G5 C6 E6 G6:4", "tempo": 400},
    "mystery": {"instrument": "keys", "notes": "C6 F#5 D6 G#5 E6 A#5 F#6 G6:3", "tempo": 380},
    "lock": {"parts": [{"instrument": "brass", "notes": "C5+G5:2 . D#5+A#5:2 . F5+C6:4",
                        "level": -3},
                       {"notes": "metal+tom:3 metal+tom:3 metal+tom", "level": -5}]},
    "mode_start": {"parts": [{"instrument": "sweep", "notes": "C4>C6:4", "level": -3},
                             {"instrument": "brass", "notes": ".:4 G5 C6 G5+D6:4", "level": -2}]},
    "mode_won": {"instrument": "brass", "notes": "E5 G5 C6 E6:2 D6 G5+E6:5", "level": -1},
    "mode_lost": {"instrument": "brass", "notes": "G5:2 F#5:2 F5:2 F5>E5:4"},
    "multiball": {"parts": [
        {"instrument": "sweep", "notes": "C5>C6:2 E5>E6:2 G5>G6:2 C6>C7:4", "level": -1},
        {"notes": "tom:2 tom:2 snare snare cymbal", "level": -5}]},
    "jackpot": {"parts": [
        {"instrument": "brass", "notes": "G5 C6 E6 G6:2 E6 G6:6", "level": -2},
        {"instrument": "bell", "notes": "C5:3 E5:3 G5+C6", "level": -7}]},
    "super_jackpot": {"parts": [
        {"instrument": "brass", "notes": "C6 C6 C6 G#5:3 A#5:3 C6:2 A#5 G6:8", "level": -2},
        {"instrument": "brass", "notes": "G5 G5 G5 D#5:3 F5:3 G5:3 C6+E6:8", "level": -7},
        {"notes": "snare snare snare cymbal+kick:3 kick:3 kick:3 cymbal+kick", "level": -6}]},
    "alarm": {"instrument": "sweep", "notes": "E5>B5:2 E5>B5:2 E5>B5:2", "level": -1},
    "error": {"instrument": "buzzer", "notes": "D#3:3", "level": 2},

    "moment_small": {"instrument": "hiss", "notes": "block+C6>C7:2", "level": -4, "duck": false},
    "moment_medium": {"parts": [
        {"notes": "kick+snare+cymbal:3 tom tom snare+cymbal", "level": -3},
        {"instrument": "hiss", "notes": "C7>C5:6", "level": -6}]},
    "moment_large": {"parts": [
        {"notes": "kick+snare+tom+cymbal", "level": -1},
        {"instrument": "hiss", "notes": "C7>C4:5", "level": -3}]},
    "build_up_beat": {"parts": [
        {"notes": "tom+snare", "level": -2},
        {"instrument": "sweep", "notes": "C5>D5:1.5", "level": -5}]},
    "build_up_over": {"parts": [
        {"notes": "kick+snare+cymbal:2 snare snare kick+cymbal:4 cymbal", "level": -1},
        {"instrument": "sweep", "notes": "C6>C7:4", "level": -5},
        {"instrument": "hiss", "notes": "C7>C5:10", "level": -3}]}
});

const char builtin_creature_sounds[] = JSON_TEXT({
    "creature_hit": {"instrument": "tom", "notes": "G5+plastic", "level": 2, "vary": 150,
                     "duck": false},
    "creature_death": {"vary": 200, "duck": false, "parts": [
        {"instrument": "sweep", "notes": "E6>E4:1.6", "level": -7},
        {"instrument": "hiss", "notes": "snare?+C7>C5:1.5", "level": -5}]}
});

const char builtin_tunes[] = JSON_TEXT({
    "main": {
        "tempo": 116,
        "swing": 0.58,
        "parts": [
            {"name": "lead", "instrument": "keys", "level": 1, "pan": 0.15},
            {"name": "comp", "instrument": "organ", "lowest": "G4", "notes": ". . * . . * . .",
             "level": -12, "gate": 0.6, "pan": -0.35},
            {"name": "bass", "instrument": "bass", "lowest": "G2", "notes": "1:3 5 8:2 5:2"},
            {"name": "drums", "notes": "kick hat snare? hat kick kick? snare? hat", "level": -3}
        ],
        "phrases": {
            "ask": {"chords": "C Am Dm7 G7",
                    "lead": "E5 G5 . C6:3 G5 A5 | E5:3 C5 E5:4 | F5 A5 . D6:3 C6 A5 | B5:3 G5:3 .:2"},
            "answer": {"chords": "C E7 F:2 G7:2 C",
                       "lead": "E5 G5 . C6:3 D6 E6 | D6:3 B5 G#5:4 | A5 C6 A5 F5 G5 B5:2 D6 | C6:5 .:3"},
            "climb": {"chords": "F Fm C A7",
                      "lead": "A5:3 G5 A5 C6:3 | G#5:3 G5 G#5 D6:3 | E6:2 C6 G5:3 E5 G5 | C#6:4 A5:2 .:2"},
            "turn": {"chords": "D7 D7 Dm7 G7",
                     "lead": "F#5 A5 C6 E6:3 D6:2 | .:2 A5 C6 B5 A5 F#5:2 | F5 A5 C6 E6:3 D6 C6 | B5:2 A5 G5:3 .:2"}
        },
        "order": "ask answer climb turn ask+5 answer+5 climb turn"
    }
});
/* clang-format on */
