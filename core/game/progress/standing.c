/* The ladder of ranks, and the words for medals, rarities and statistics. */
#include "game/progress/standing.h"

/* A table gives about 15 stars. The first ranks come in an evening, and the last needs nearly all
   of seven tables. */
static const struct {
    const char *title;
    int stars;
} ladder[] = {
    {"Newcomer", 0}, {"Beginner", 2}, {"Learner", 5}, {"Regular", 10},  {"Sharpshooter", 17},
    {"Expert", 26},  {"Ace", 37},     {"Master", 50}, {"Champion", 70}, {"Wizard", 95},
};

Rank rank_for_stars(int stars)
{
    int top = COUNT_OF(ladder) - 1;
    int level = 0;
    while (level < top && stars >= ladder[level + 1].stars) {
        level++;
    }
    return (Rank){.level = level,
                  .levels = COUNT_OF(ladder),
                  .title = ladder[level].title,
                  .next_title = level < top ? ladder[level + 1].title : NULL,
                  .stars = stars,
                  .from = ladder[level].stars,
                  .next_at = ladder[mini(level + 1, top)].stars};
}

const char *medal_title(Medal medal)
{
    static const char *const titles[MEDAL_COUNT] = {"", "Bronze", "Silver", "Gold"};
    return titles[medal];
}

const char *rarity_title(Rarity rarity)
{
    static const char *const titles[RARITY_COUNT] = {"Common", "Uncommon", "Rare"};
    return titles[rarity];
}

const char *statistic_title(Statistic statistic)
{
    static const char *const titles[STATISTIC_COUNT] = {
        "Games played", "Balls played", "Time played", "Longest ball", "Longest game"};
    return titles[statistic];
}
