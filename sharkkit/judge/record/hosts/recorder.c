/* The recorder inside a C or C++ program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "recorder.h"

enum { MOST_PARTS = 20000, MOST_LEVELS = 16, MOST_VARIABLES = 4096, LONGEST = 200 * MOST_PARTS };
struct variable { const char *name, *at; sharkkit_writer *write; sharkkit_size sizes[6]; };
static struct variable variables[MOST_VARIABLES];  /* the globals, then those of each level */
static struct { const char *name; char *text; int is_huge; } known[MOST_VARIABLES];
static struct sharkkit_level *top;
static int globals, hidden, entries, deepest, size, room, full, from, until, ended, parts, is_row;
static char text[LONGEST], *out, names[LONGEST], last_names[LONGEST];
static FILE *file;

/* Every value is followed by a comma, and the last is taken back. */
void sharkkit_open(const char *mark) { while (*mark && parts >= 0) *out++ = *mark++; }
void sharkkit_close(const char *mark) { out -= out[-1] == ',', sharkkit_open(mark), sharkkit_open(","); }
void sharkkit_nothing(const void *at) { sharkkit_open("null,"); }
void sharkkit_char(const void *at) { sharkkit_number(*(const signed char *)at); }
void sharkkit_short(const void *at) { sharkkit_number(*(const short *)at); }
void sharkkit_int(const void *at) { sharkkit_number(*(const int *)at); }
void sharkkit_long(const void *at) { sharkkit_number(*(const long *)at); }
void sharkkit_longer(const void *at) { sharkkit_number(*(const long long *)at); }
int sharkkit_item(int is_table) { is_row = is_table; return --parts >= 0; }

void sharkkit_number(long long number) {
    char digits[20], *digit = digits;
    unsigned long long rest = number < 0 ? -(unsigned long long)number : number;
    if (number < 0) *out++ = '-';
    do *digit++ = '0' + rest % 10; while (rest /= 10);
    while (digit > digits) *out++ = *--digit;
    *out++ = ',';
}

/* Opens a list, and gives how many of its items to write. */
sharkkit_size sharkkit_list(sharkkit_size length, sharkkit_size row, int may_crop, int *is_table) {
    *is_table = !is_row && length > size && row > size;
    sharkkit_size most = is_row || *is_table ? size : may_crop ? size * size : length;
    sharkkit_open("[");
    return length < most ? length : most;
}

static void write_array(const char *at, sharkkit_writer *write, const sharkkit_size *sizes) {
    if (!sizes[1]) return sizes[0] ? write(at) : sharkkit_nothing(at);
    int is_table;
    sharkkit_size count = sharkkit_list(sizes[0] / sizes[1], sizes[2] ? sizes[1] / sizes[2] : 0, 1, &is_table);
    for (; count-- && sharkkit_item(is_table); at += sizes[1]) write_array(at, write, sizes + 1);
    sharkkit_close("]");
}

void sharkkit_field(SHARK_VARIABLE) {
    if (!sharkkit_item(0)) return;
    sharkkit_open("\""), sharkkit_open(name), sharkkit_open("\":");
    write_array(at, write, (sharkkit_size[]){whole, first, second, third, fourth, 0});
}

void sharkkit_keep(struct sharkkit_level *level, SHARK_VARIABLE) {
    int index = level ? level->base + level->count++ : globals++;
    if (index >= MOST_VARIABLES) _Exit(full);
    variables[index] = (struct variable){name, at, write, {whole, first, second, third, fourth}};
}

static void write_changes(int start, int end, const char **comma) {
    for (struct variable *each = variables + start; each < variables + end; each++) {
        int i = 0;
        while (known[i].name && known[i].name != each->name && strcmp(known[i].name, each->name)) i++;
        known[i].name = each->name;
        strcat(strcat(names, *names ? "," : ""), each->name);
        if (known[i].is_huge) continue;
        out = text, parts = MOST_PARTS, is_row = 0;
        write_array(each->at, each->write, each->sizes);
        out[-1] = 0;
        if ((known[i].is_huge = parts < 0)) strcpy(text, "null");
        if (known[i].text && !strcmp(known[i].text, text)) continue;
        known[i].text = strcpy(realloc(known[i].text, strlen(text) + 1), text);
        room -= fprintf(file, "%s\"%s\":%s", *comma, each->name, text);
        *comma = ",";
    }
}

static void write_moment(struct sharkkit_level *level, const char *kind, int following) {
    struct sharkkit_level *levels[MOST_LEVELS + 2], *each;
    const char *comma = "";
    if (ended < from && (!*kind || !strcmp(kind, "statement"))) return;
    ended += !strcmp(kind, "pass");
    for (each = level; each; each = each->outer) levels[each->height] = each;
    room -= fprintf(file, "[\"%s\",%d,[", kind, following);
    for (int i = 0; i <= level->height && (each = levels[i]); i++)
        room -= fprintf(file, "%s[%d,%d,%d,%d,%d]", i ? "," : "", each->is_call, each->loop, each->entry, each->passes, each->at);
    fputs("],{", file);
    *names = 0;
    if (*kind) write_changes(0, globals, &comma);
    for (int i = 0; *kind && i <= level->height && (each = levels[i]); i++)
        if (i == level->height || levels[i + 1]->is_call || !levels[i + 1]->count)
            write_changes(each->base, each->base + each->count, &comma);
    if (!*kind || !strcmp(names, last_names)) fputs("},null]\n", file);
    else room -= fprintf(file, "},\"%s\"]\n", strcpy(last_names, names));
    fflush(file);
    if (room < 0 || ended == until) _Exit(full);
}

/* Outside main, the globals may not have been constructed. */
void sharkkit_enter(struct sharkkit_level *level, int is_call, int loop, int is_main) {
    if (!file) {
        fscanf(fopen("../settings", "r"), "%d%d%d%d%d%d", &deepest, &size, &room, &full, &from, &until);
        file = fopen("../moments", "wb");
    }
    int recurs = top && is_call && loop && top->loop == loop;
    struct sharkkit_level *outer = recurs ? top->outer : top;
    int depth = (outer ? outer->depth : 0) + !!loop, height = outer ? outer->height + 1 : 0;
    *level = (struct sharkkit_level){outer, top};
    if (hidden || depth > deepest || height > MOST_LEVELS || !(top || is_main)) return (void)hidden++;
    if (recurs) write_moment(top, "pass", 0);
    if (!is_call) top->is_running = 0;
    *level = (struct sharkkit_level){outer, top, 1, is_call, 0, loop, recurs ? top->entry : ++entries,
        recurs ? top->passes : 0, loop, depth, height, recurs ? top->base : top ? top->base + top->count : globals};
    top = level;
    if (loop && !recurs) write_moment(level, "start", 0);
    level->passes += is_call;
}

void sharkkit_step(struct sharkkit_level *level, int place) {
    write_moment(level, level->is_running ? "statement" : "", place);
    if (place) level->at = place;
    level->is_running = 1;
}

/* A level forgets its variables whenever they may be destroyed. */
void sharkkit_end(struct sharkkit_level *level) {
    write_moment(level, "pass", 0);
    level->at = level->loop, level->is_running = level->count = 0;
}

void sharkkit_leave(struct sharkkit_level *level) {
    if (!level->is_seen) return (void)hidden--;
    level->at = level->loop, level->count = 0;
    if (level->before != level->outer) level->before->passes = level->passes, level->before->count = 0;
    else if (level->loop) write_moment(level, "after", 0);
    top = level->before;
}
