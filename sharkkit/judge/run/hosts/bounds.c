/* What -fsanitize=bounds calls. The compiler's own library is not used, since MinGW has none. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct type { uint16_t kind, width_and_sign; char name[1]; };
struct place { const char *file; uint32_t line, column; struct type *array, *index; };

void __ubsan_handle_out_of_bounds(struct place *place, uintptr_t index) {
    int bits = 1 << (place->index->width_and_sign >> 1);
    int is_signed = place->index->width_and_sign & 1;
    long long value = is_signed && bits <= 32 ? (int32_t)index : (long long)index;
    fprintf(stderr, "\nindex %lld leaves %s at %s:%u\n", value, place->array->name, place->file, place->line);
    fflush(stderr);
    _Exit(1);
}
