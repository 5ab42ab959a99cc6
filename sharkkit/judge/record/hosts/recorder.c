/* The recorder inside a C or C++ program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "recorder.h"

enum { MOST_PARTS = 20000, MOST_LEVELS = 17, MOST_VARIABLES = 4096, LONGEST = 200 * MOST_PARTS };
struct variable { const char *name, *at; sharkkit_writer *write; sharkkit_size sizes[6]; };
static struct variable variables[MOST_VARIABLES];  /* the globals, then those of each level */
static struct { const char *name; char *text; int is_huge; } known[MOST_VARIABLES];
static struct sharkkit_level outside, *top = &outside;
static int count, deepest, size, first_pass, last_pass, passes, parts, is_row;
static char text[LONGEST], *out;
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
    sharkkit_size left = sharkkit_list(sizes[0] / sizes[1], sizes[2] ? sizes[1] / sizes[2] : 0, 1, &is_table);
    for (; left-- && sharkkit_item(is_table); at += sizes[1]) write_array(at, write, sizes + 1);
    sharkkit_close("]");
}

void sharkkit_field(SHARK_VARIABLE) {
    if (!sharkkit_item(0)) return;
    sharkkit_open("\""), sharkkit_open(name), sharkkit_open("\":");
    write_array(at, write, (sharkkit_size[]){whole, first, second, third, fourth, 0});
}

void sharkkit_keep(SHARK_VARIABLE) {
    if (count == MOST_VARIABLES) _Exit(0);
    variables[count++] = (struct variable){name, at, write, {whole, first, second, third, fourth}};
}

/* A level forgets its variables whenever they may be destroyed, or written over by a recursion. */
void sharkkit_forget(void) { count = top->base; }

static void write_change(struct variable *each) {
    int i = 0;
    while (known[i].name && known[i].name != each->name && strcmp(known[i].name, each->name)) i++;
    known[i].name = each->name;
    if (known[i].is_huge) return;
    out = text, parts = MOST_PARTS, is_row = 0;
    write_array(each->at, each->write, each->sizes);
    out[-1] = 0;
    if ((known[i].is_huge = parts < 0)) strcpy(text, "null");
    if (known[i].text && !strcmp(known[i].text, text)) return;
    known[i].text = strcpy(realloc(known[i].text, strlen(text) + 1), text);
    fprintf(file, ",[\"%s\",%s]", each->name, text);
}

void sharkkit_tell(const char *event, int place) {
    int is_pass = !strcmp(event, "pass");
    int is_shown = strcmp(event, "step") ? top->is_loop || is_pass : passes >= first_pass;
    fprintf(file, "[\"%s\",%d,%s", event, place, is_shown ? "\"" : "null");
    if (is_shown) {
        for (int i = 0; i < count; i++) fprintf(file, "%s,", variables[i].name);
        fputs("\"", file);
        for (int i = 0; i < count; i++) write_change(&variables[i]);
    }
    fputs("]\n", file);
    fflush(file);
    if (is_pass) sharkkit_forget();
    if (is_pass && ++passes == last_pass) _Exit(0);
}

/* Outside main, the globals may not have been constructed. */
void sharkkit_enter(struct sharkkit_level *level, const char *event, int loop, int is_main) {
    if (!file) {
        fscanf(fopen(".settings", "r"), "%d%d%d%d", &deepest, &size, &first_pass, &last_pass);
        file = fopen(".events", "wb");
    }
    int recurs = loop && top->loop == loop, is_loop = loop && !recurs;
    int depth = top->depth + is_loop, height = top->height + !recurs;
    int is_seen = (top->is_seen || is_main) && depth <= deepest && height <= MOST_LEVELS;
    if (is_seen && recurs) sharkkit_tell("pass", 0);
    *level = (struct sharkkit_level){top, loop, is_loop, depth, height, is_seen, count};
    top = level;
    if (is_seen) sharkkit_tell(event, loop);
}

void sharkkit_leave(struct sharkkit_level *level) {
    sharkkit_forget();
    if (level->is_seen) sharkkit_tell("leave", 0);
    top = level->before;
}
