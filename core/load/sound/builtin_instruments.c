/* The built-in instruments. One note of each peaks near full scale.
 *
 * A struck bar rings at 1, 2.76 and 5.40 times its pitch, and a tuned wooden one at 1 and 4. The
 * machine's noises put a knock between 500 and 3,000 Hz over their thump, since that is all that a
 * small speaker gives.
 */
#include "load/sound/builtin.h"

/* clang-format off */
const char builtin_instruments[] = JSON_TEXT({
    "chime": {"layers": [
        {"level": -3, "attack": 0.001, "decay": 1.1},
        {"ratio": 2.76, "level": -11, "attack": 0.0005, "decay": 0.35},
        {"ratio": 5.4, "level": -16, "attack": 0.0005, "decay": 0.1}]},
    "bell": {"layers": [
        {"level": -6, "attack": 0.001, "decay": 1.8},
        {"ratio": 2, "detune": 6, "level": -10, "attack": 0.001, "decay": 1.1},
        {"ratio": 2.4, "level": -14, "attack": 0.001, "decay": 0.7},
        {"ratio": 4.07, "level": -16, "attack": 0.0005, "decay": 0.25}]},
    "marimba": {"layers": [
        {"level": -1, "attack": 0.001, "decay": 0.45},
        {"ratio": 4, "level": -12, "attack": 0.001, "decay": 0.09}]},
    "synth": {"vibrato": 14, "layers": [
        {"wave": "saw", "cutoff": 4, "resonance": 1.2, "level": -2, "attack": 0.006,
         "decay": 0.4, "sustain": 0.7, "release": 0.09},
        {"wave": "saw", "cutoff": 9, "resonance": 3, "level": -8, "decay": 0.2, "release": 0.05}]},
    "brass": {"vibrato": 10, "layers": [
        {"wave": "fm", "depth": 1.2, "level": -6, "attack": 0.012, "decay": 0.3, "sustain": 0.8,
         "release": 0.1, "bend": -0.4},
        {"wave": "fm", "depth": 3, "level": -6, "attack": 0.035, "decay": 0.6, "sustain": 0.5,
         "release": 0.06, "bend": -0.4}]},
    "keys": {"layers": [
        {"wave": "fm", "depth": 1.1, "level": -2, "decay": 1.4, "release": 0.1},
        {"wave": "fm", "modulator": 7, "depth": 1, "level": -13, "decay": 0.14, "release": 0.05}]},
    "organ": {"layers": [
        {"wave": "organ", "harmonics": [1, 0.8, 0.6, 0.4, 0, 0.2, 0, 0.15], "attack": 0.006,
         "decay": 0.1, "sustain": 0.8, "release": 0.05}]},
    "pluck": {"layers": [
        {"wave": "pluck", "width": 0.22, "cutoff": 3, "level": -4, "decay": 1, "release": 0.12},
        {"wave": "pluck", "width": 0.22, "level": -6, "attack": 0.001, "decay": 0.22,
         "release": 0.06}]},
    "pad": {"layers": [
        {"wave": "saw", "cutoff": 3, "attack": 0.25, "sustain": 1, "release": 0.5, "level": -2}]},
    "bass": {"layers": [
        {"wave": "saw", "cutoff": 6, "resonance": 1.5, "level": -3, "attack": 0.004,
         "decay": 0.6, "sustain": 0.45, "release": 0.05},
        {"wave": "saw", "cutoff": 12, "resonance": 3, "level": -7, "decay": 0.16,
         "release": 0.04}]},
    "square": {"layers": [
        {"wave": "pulse", "level": -2, "decay": 0.3, "sustain": 0.6, "release": 0.04}]},
    "pulse": {"layers": [
        {"wave": "pulse", "width": 0.25, "decay": 0.3, "sustain": 0.6, "release": 0.04}]},
    "triangle": {"layers": [{"wave": "triangle", "sustain": 1, "release": 0.03}]},
    "sweep": {"glide": 10, "layers": [
        {"wave": "pulse", "cutoff": 5, "level": -3, "attack": 0.004, "sustain": 1,
         "release": 0.08}]},
    "buzzer": {"layers": [
        {"wave": "saw", "cutoff": 9, "resonance": 4, "level": -2, "sustain": 1, "release": 0.04},
        {"wave": "saw", "cutoff": 5, "resonance": 4, "detune": 45, "level": -5, "sustain": 1,
         "release": 0.04}]},
    "hiss": {"glide": 10, "layers": [
        {"wave": "noise", "hz": 2400, "attack": 0.03, "decay": 0.8, "sustain": 0.6,
         "release": 0.35}]},

    "kick": {"layers": [
        {"hz": 62, "bend": 22, "bend_time": 0.01, "attack": 0.001, "decay": 0.22},
        {"wave": "noise", "hz": 1100, "level": -5, "attack": 0.0005, "decay": 0.025}]},
    "snare": {"layers": [
        {"hz": 200, "bend": 7, "bend_time": 0.008, "level": -7, "attack": 0.001, "decay": 0.1},
        {"wave": "noise", "hz": 2400, "resonance": 0.6, "attack": 0.001, "decay": 0.2}]},
    "hat": {"layers": [
        {"wave": "noise", "hz": 8000, "resonance": 1.5, "level": -7, "attack": 0.0005,
         "decay": 0.06}]},
    "cymbal": {"layers": [
        {"wave": "noise", "hz": 6500, "resonance": 1.2, "level": -4, "decay": 1.1}]},
    "tom": {"layers": [
        {"wave": "triangle", "hz": 170, "bend": 9, "bend_time": 0.025, "decay": 0.25},
        {"wave": "noise", "hz": 800, "level": -7, "attack": 0.0005, "decay": 0.06}]},
    "block": {"layers": [
        {"hz": 1050, "level": -3, "attack": 0.0005, "decay": 0.07},
        {"hz": 2730, "level": -11, "attack": 0.0005, "decay": 0.025}]},

    "coil": {"layers": [
        {"hz": 90, "bend": 12, "bend_time": 0.008, "level": -7, "attack": 0.001, "decay": 0.12},
        {"wave": "noise", "hz": 720, "resonance": 2.5, "level": -2, "attack": 0.001,
         "decay": 0.17},
        {"wave": "noise", "hz": 2300, "resonance": 1.6, "level": -7, "attack": 0.0003,
         "decay": 0.05},
        {"hz": 545, "bend": 3, "bend_time": 0.01, "level": -6, "attack": 0.001, "decay": 0.2},
        {"hz": 1270, "level": -13, "attack": 0.0005, "decay": 0.09}]},
    "pop": {"layers": [
        {"hz": 115, "bend": 14, "bend_time": 0.008, "level": -5, "attack": 0.001, "decay": 0.16},
        {"hz": 470, "bend": 9, "bend_time": 0.006, "level": -7, "attack": 0.001, "decay": 0.13},
        {"wave": "noise", "hz": 1300, "resonance": 1.5, "level": -3, "attack": 0.0003,
         "decay": 0.09},
        {"hz": 2950, "level": -20, "attack": 0.0005, "decay": 0.14}]},
    "rubber": {"layers": [
        {"hz": 210, "bend": 8, "bend_time": 0.008, "level": -4, "decay": 0.08},
        {"wave": "noise", "hz": 620, "resonance": 2, "level": -3, "decay": 0.09}]},
    "metal": {"layers": [
        {"wave": "noise", "hz": 3200, "resonance": 2, "level": -5, "attack": 0.0002,
         "decay": 0.025},
        {"hz": 1730, "level": -11, "attack": 0.0003, "decay": 0.14},
        {"hz": 4130, "level": -14, "attack": 0.0003, "decay": 0.12}]},
    "wood": {"layers": [
        {"hz": 185, "level": -8, "attack": 0.001, "decay": 0.15},
        {"hz": 610, "level": -9, "attack": 0.0005, "decay": 0.08},
        {"wave": "noise", "hz": 950, "resonance": 1.8, "level": -4, "attack": 0.0003,
         "decay": 0.05}]},
    "plastic": {"layers": [
        {"wave": "noise", "hz": 1800, "resonance": 2.5, "level": -2, "attack": 0.0003,
         "decay": 0.045},
        {"hz": 860, "level": -9, "attack": 0.0005, "decay": 0.04}]},
    "steel": {"layers": [
        {"wave": "noise", "hz": 3900, "resonance": 4, "level": -1, "attack": 0.0002,
         "decay": 0.022},
        {"hz": 2650, "level": -7, "attack": 0.0002, "decay": 0.03}]},
    "click": {"layers": [
        {"wave": "noise", "hz": 2700, "resonance": 3, "attack": 0.0002, "decay": 0.02}]},
    "spring": {"vibrato": 180, "vibrato_rate": 27, "vibrato_delay": 0.01, "layers": [
        {"wave": "fm", "hz": 230, "modulator": 3, "depth": 2.2, "level": -11, "decay": 0.4},
        {"wave": "noise", "hz": 1500, "level": -4, "attack": 0.0005, "decay": 0.07}]},

    "roll": {"layers": [
        {"wave": "noise", "hz": 210, "resonance": 2, "level": -9, "sustain": 1},
        {"wave": "noise", "hz": 640, "resonance": 2.5, "level": -13, "sustain": 1}]},
    "roll_ramp": {"layers": [
        {"wave": "noise", "hz": 520, "resonance": 7, "level": -7, "sustain": 1},
        {"wave": "noise", "hz": 1350, "resonance": 5, "level": -10, "sustain": 1}]},
    "roll_wire": {"layers": [
        {"wave": "noise", "hz": 1500, "resonance": 22, "level": -10, "sustain": 1},
        {"wave": "noise", "hz": 3400, "resonance": 14, "level": -13, "sustain": 1}]}
});
/* clang-format on */
