/* Makes up the strings that have a grammar of their own: paths, expressions and actions. */
#include <string.h>

#include "base/text.h"
#include "base/vec.h"
#include "fuzz/values.h"

#define DEEPEST 5

/* What each $ mark may become, with ~ between the choices. The first choice ends any recursion. */
static const char *const choices[128] = {
    ['p'] = "M$x $x L$x $x~M$x $x $s~M$x $x $s $s Z~M$x $x $s $s $s~$p $p",
    ['s'] = "l$d $d~h$d~v$d~L$x $x~q$d $d $d $d~c$d $d $d $d $d $d~a$n $n 0 0 1 $d $d~t$d $d",
    ['e'] = ("$n~$N~$v~$v~$v~$e $o $e~($e $o $e)~not $e~min($e, $e)~max($e, $e)~if($e, $e, $e)~"
             "$V~$B~$B.left~made($B, $e)~made($S, "
             "$n)~$E.active~$E.balls~$E.position~$T.left~$T.value~$M.points~$M~$C.left~$g"),
    ['N'] = "0~1~-1~25k~1.5M~2B~9223372036854775807",
    ['o'] = "+~-~*~/~%~==~!=~<~>=~and~or",
    ['g'] = ("score~ball~player~players~balls_in_play~multiball~at_plunger~ball_save~extra_balls~"
             "left_button~bonus~multiplier~scoring~points~switches"),
    ['a'] = ("score $n~$a; $a~$a; $a~if $e: $a~score $e~score random($e)~$v = $e~$v += $e~$v -= $e~"
             "$C += $e~start $M~start $T~stop $M~stop $T~stop~pause $T~resume $T~pause $M~"
             "extend $T $e~extend $M $t~advance $C~advance $S~advance $Q~advance $H~reset $S~"
             "reset $v~reset $A~rotate_left $S~rotate_right $H $H~raise $R~draw $A~say $w~"
             "announce $w | $w~animate burst~sound $?~show spin~show $?~pulse $L~activate $E~"
             "deactivate $E~fire $E~hold $E $t~wait $t~multiball $n~add_ball~ball_save $t~"
             "collect $B $e~$v = choose($B)~$V += $e~celebrate medium $w~extra_ball~multiplier += "
             "$e~scoring = $e~bonus += $e"),
    ['t'] = "0.1~0~0.5~2~$e",
    ['w'] = "WORD~{$e}~{$e:$B}~$w $w~CAR{$e:S}~\xc3\x89t\xc3\xa9 \xe2\x98\x85~e\xcc\x81~$w\n$w",
    ['l'] = "$E~$E~$L~$H~$S~$?~*~$l $l~$E|$E~$E.$u~$?.$u~$G~$G",
    ['u'] = ("hit~leave~reverse~enter~made~rollback~eject~move~flip~release~serve~done~step~start~"
             "stop~timeout~tick"),
    ['G'] =
        ("switch~game_start~ball_start~ball_end~launch~ball_saved~multiball_start~multiball_end~"
         "left_button~right_button~nudge~tilt_warning~tilt~start~stop~tick"),
    ['c'] = "#c84~#102030~#ffffff00~#0008~white~black/40~$K",
    ['r'] = "0110~.00.~#..#~$r$r",
};

/* The marks that stand for a declared name, and the records that such a name belongs to. */
static const char *const kinds[128] = {
    ['E'] = "element", ['L'] = "lamp",   ['v'] = "variable", ['T'] = "timer",      ['M'] = "mode",
    ['C'] = "counter", ['S'] = "set",    ['Q'] = "sequence", ['R'] = "rule_event", ['H'] = "shot",
    ['A'] = "award",   ['K'] = "colour", ['V'] = "record",   ['B'] = "collection", ['?'] = "",
};

static void expand_choice(Maker *maker, char *text, const char *list)
{
    int count = 1;
    for (const char *c = list; *c; c++) {
        count += *c == '~';
    }
    for (int skip = maker->depth < DEEPEST ? random_below(&maker->random, count) : 0; skip > 0;
         skip--) {
        list = strchr(list, '~') + 1;
    }
    maker->depth++;
    expand_pattern(maker, text, list);
    maker->depth--;
}

static void expand_mark(Maker *maker, char *text, char mark)
{
    if (choices[(int)mark]) {
        expand_choice(maker, text, choices[(int)mark]);
    } else if (kinds[(int)mark]) {
        text_append(text, MADE_TEXT_SIZE, "%s", known_name(maker, kinds[(int)mark]));
    } else {
        /* x is a coordinate, d a step and n a small count. */
        int most = mark == 'x' ? (int)maker->size : mark == 'd' ? (int)maker->size / 4 : 9;
        int least = mark == 'd' ? -most : 0;
        text_append(text, MADE_TEXT_SIZE, "%d", least + random_below(&maker->random, most - least));
    }
}

void expand_pattern(Maker *maker, char *text, const char *pattern)
{
    for (; *pattern && *pattern != '~'; pattern++) {
        if (*pattern == '$') {
            expand_mark(maker, text, *++pattern);
        } else {
            text_append(text, MADE_TEXT_SIZE, "%c", *pattern);
        }
    }
}
